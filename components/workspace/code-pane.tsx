import type { ReactNode } from "react";
import { CodeEditor } from "@/components/code-editor/code-editor";
import type { Draft } from "@/components/drafts/use-draft";
import { CODE_KEY } from "@/domain/answers/answer";
import type { CodeSetup } from "@/domain/content/module";
import { textOf } from "@/domain/drafts/document";
import type { SubmissionSummary } from "@/domain/drafts/versions";

interface CodePaneProps {
  code: CodeSetup;
  draft: Draft;
  frozen: boolean;
  copy?: SubmissionSummary;
  /** The exercise's form, if it has one beside its code. */
  written: ReactNode;
}

export function CodePane({ code, draft, frozen, written }: CodePaneProps): ReactNode {
  return (
    <>
      <div className="h-[70dvh] min-h-0 split:h-auto split:flex-1">
        <CodeEditor
          text={textOf(draft.doc, CODE_KEY)}
          awareness={draft.awareness}
          typings={code.typings}
          label="Votre code"
          readOnly={frozen}
        />
      </div>
      {written}
    </>
  );
}
