import type { ReactNode } from "react";
import { CodeView } from "@/components/answers/code-view";
import { Prose } from "@/components/ui/prose";

export function CorrigeText({ html, solution }: { html: string; solution?: string }): ReactNode {
  return (
    <>
      <Prose html={html} />
      {solution && (
        <>
          <h3 className="mt-6 mb-2 font-semibold">Solution de référence</h3>
          <CodeView source={solution} />
        </>
      )}
    </>
  );
}
