"use client";

import clsx from "clsx";
import {
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
  useState,
} from "react";
import type { Awareness } from "y-protocols/awareness";
import type * as Y from "yjs";
import { SharedTextarea } from "@/components/editing/shared-textarea";
import { useAnswer } from "@/components/editing/use-answer";
import { usePartners } from "@/components/editing/use-partners";
import { Notice } from "@/components/ui/notice";
import type { CodeSetup } from "@/domain/content/module";
import { DRAFT_TOO_LARGE } from "@/domain/drafts/limits";
import { type CodeEditorInstance, createEditor } from "./create-editor";
import { shieldKeys } from "./keyboard";
import { loadMonaco, type Monaco } from "./load-monaco";
import { type CodeMarker, markFaults } from "./markers";
import { declareModules } from "./typescript-setup";

export interface CodeEditorHandle {
  goToLine: (line: number) => void;
}

interface CodeEditorProps {
  text: Y.Text;
  awareness: Awareness;
  typings: CodeSetup["typings"];
  label: string;
  readOnly?: boolean;
  /** Faults found by a run. Keep the array's identity from one render to the next. */
  markers?: CodeMarker[];
  /** Called on Ctrl+Enter. */
  onRun?: () => void;
  /** As tall as its code, instead of filling its parent. */
  autoHeight?: boolean;
  ref?: Ref<CodeEditorHandle>;
}

/** Shown until Monaco is there, and on paper, where Monaco would print one screenful. */
function PlainCode({
  text,
  awareness,
  onScreen,
}: Pick<CodeEditorProps, "text" | "awareness"> & { onScreen: boolean }): ReactNode {
  useAnswer(awareness.doc);
  return (
    <pre
      className={clsx(
        "overflow-hidden py-3.5 pl-12 font-mono text-[13px] leading-[21px] whitespace-pre-wrap text-muted print:block print:pl-0 print:text-[11px] print:leading-snug print:text-ink",
        !onScreen && "hidden",
      )}
    >
      {text.toJSON()}
    </pre>
  );
}

function PartnerNames({ awareness }: { awareness: Awareness }): ReactNode {
  const rules = usePartners(awareness).map(
    ({ clientId, name }) =>
      `.yRemoteSelectionHead-${clientId}{--partner-name:"${CSS.escape(name)}"}`,
  );
  return <style>{rules.join("")}</style>;
}

export function CodeEditor({
  text,
  awareness,
  typings,
  label,
  readOnly = false,
  markers,
  onRun,
  autoHeight,
  ref,
}: CodeEditorProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [monaco, setMonaco] = useState<Monaco>();
  const [editor, setEditor] = useState<CodeEditorInstance>();
  const [unavailable, setUnavailable] = useState(false);
  const [refused, setRefused] = useState(false);
  const run = useEffectEvent(() => onRun?.());

  useEffect(() => void loadMonaco().then(setMonaco, () => setUnavailable(true)), []);
  useEffect(() => monaco && declareModules(monaco, typings), [monaco, typings]);

  useEffect(() => {
    const element = host.current;
    if (!monaco || !element) return undefined;
    const created = createEditor(monaco, element, { text, awareness, label, onEdit: setRefused });
    const keybindings = [monaco.KeyMod.CtrlCmd | monaco.KeyCode.Enter];
    const action = created.addAction({
      id: "run",
      label: "Exécuter",
      keybindings,
      run: () => run(),
    });
    const fit = (): string => (element.style.height = `${created.getContentHeight()}px`);
    if (autoHeight) {
      created.onDidContentSizeChange(fit);
      fit();
    }
    const unshield = shieldKeys(element);
    setEditor(created);
    return () => {
      unshield();
      action.dispose();
      created.dispose();
    };
  }, [monaco, text, awareness, label, autoHeight]);

  useEffect(() => editor?.updateOptions({ readOnly, domReadOnly: readOnly }), [editor, readOnly]);

  useEffect(() => {
    const model = editor?.getModel();
    if (!monaco || !model) return undefined;
    return markFaults(monaco, model, markers ?? []);
  }, [monaco, editor, markers]);

  useImperativeHandle(ref, () => ({
    goToLine(lineNumber) {
      editor?.setPosition({ lineNumber, column: 1 });
      editor?.revealLineInCenter(lineNumber);
      editor?.focus();
    },
  }));

  if (unavailable) {
    return (
      <div className="h-full space-y-2 overflow-y-auto p-3">
        <Notice tone="warn">
          L’éditeur n’a pas pu se charger. Vous pouvez écrire ici, puis recharger la page quand la
          connexion sera revenue.
        </Notice>
        <SharedTextarea
          text={text}
          awareness={awareness}
          aria-label={label}
          readOnly={readOnly}
          monospace
        />
      </div>
    );
  }
  return (
    <div className={clsx("flex min-w-0 flex-col bg-surface", !autoHeight && "h-full print:h-auto")}>
      {refused && (
        <Notice tone="bad" className="m-2">
          {DRAFT_TOO_LARGE}
        </Notice>
      )}
      <PlainCode text={text} awareness={awareness} onScreen={!editor} />
      <div ref={host} className={clsx("print:hidden", !autoHeight && "min-h-0 flex-1")} />
      <PartnerNames awareness={awareness} />
      <p className="px-3 py-1 text-right text-xs text-muted print:hidden pointer-coarse:hidden">
        {editor
          ? `${onRun ? "Ctrl+Entrée pour exécuter · " : ""}Échap puis Tab pour quitter l’éditeur`
          : "Chargement de l’éditeur…"}
      </p>
    </div>
  );
}
