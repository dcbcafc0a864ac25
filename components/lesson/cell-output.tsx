import type { ReactNode } from "react";
import { AgentsTraceView } from "@/components/agents/agents-trace-view";
import { ConsoleView } from "@/components/report/console-view";
import { ProblemList } from "@/components/report/problem-list";
import { Notice } from "@/components/ui/notice";
import type { ActionResult } from "@/domain/action-result";
import type { CellRun } from "@/domain/agents/cell-run";

interface Props {
  result?: ActionResult<CellRun>;
  stale: boolean;
  onGoToLine: (line: number) => void;
}

function Hint({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="rounded-lg border border-dashed p-4 text-sm text-muted print:hidden">
      {children}
    </p>
  );
}

/** Fills the cell's second column. Several conversations need the whole width, and go below. */
export function CellOutput({ result, stale, onGoToLine }: Props): ReactNode {
  if (!result) return <Hint>Exécutez la cellule : son résultat s’affichera ici.</Hint>;
  if (!result.ok) return <Notice tone="bad">{result.message}</Notice>;
  const { console, problems, trace } = result.data;
  if (console.length + problems.length === 0 && !trace?.trees.length)
    return <Hint>La cellule n’a rien affiché. Ajoutez-y un console.log.</Hint>;
  const wide = trace !== undefined && trace.conversations.length > 1;
  const drawing = trace && <AgentsTraceView trace={trace} />;
  return (
    <>
      <div className="grid grid-cols-1 gap-3">
        {stale && <Notice tone="neutral">Le code a changé depuis ce résultat.</Notice>}
        <ProblemList problems={problems} onGoToLine={onGoToLine} />
        {console.length > 0 && <ConsoleView lines={console} />}
        {wide ? (
          <Hint>Les conversations sont dessinées côte à côte, sous la cellule.</Hint>
        ) : (
          drawing
        )}
      </div>
      {wide && <div className="col-span-full">{drawing}</div>}
    </>
  );
}
