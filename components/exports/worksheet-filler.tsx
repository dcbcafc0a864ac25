"use client";

import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Remarks } from "@/components/files/remarks";
import { SpreadsheetPicker } from "@/components/files/spreadsheet-picker";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { saveFile } from "@/components/ui/save-file";
import { useAction } from "@/components/ui/use-action";
import type { Action } from "@/domain/action-result";
import {
  type FilledWorksheet,
  filledName,
  worksheetRemarks,
  worksheetSummary,
} from "@/domain/exports/formats";

export function WorksheetFiller({
  sessionId,
  action,
}: {
  sessionId: string;
  action: Action<FilledWorksheet>;
}): ReactNode {
  const { run, pending, error } = useAction(action, { refresh: false });
  const [result, setResult] = useState<(FilledWorksheet & { name: string }) | null>(null);

  function fill(source: Uint8Array, name: string): void {
    setResult(null);
    run({ sessionId, source }, (sheet) => setResult({ ...sheet, name: filledName(name) }));
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <SpreadsheetPicker label="Choisir la feuille d’évaluation" accept=".csv" onPick={fill} />
      {pending && <Notice tone="neutral">Report des notes…</Notice>}
      {error && <Notice tone="bad">{error}</Notice>}
      {result && (
        <>
          <Notice tone={result.filled > 0 ? "ok" : "warn"}>{worksheetSummary(result)}</Notice>
          {result.filled > 0 && (
            <Button
              variant="primary"
              className="justify-self-start"
              onClick={() => saveFile(result.name, result.csv)}
            >
              <Download aria-hidden />
              Télécharger la feuille remplie
            </Button>
          )}
          {worksheetRemarks(result).map((remarks) => (
            <Remarks key={remarks.title} {...remarks} />
          ))}
        </>
      )}
    </div>
  );
}
