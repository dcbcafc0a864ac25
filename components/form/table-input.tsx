import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { RowLabel } from "@/components/answers/row-label";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { cellKey } from "@/domain/answers/answer";
import { rowHeading, rowsOf, type TableRow } from "@/domain/answers/table-rows";
import { isRowStarted } from "@/domain/answers/values";
import type { Column, FormPart, TableField } from "@/domain/content/fields";
import { addRow, removeRow } from "@/domain/drafts/document";
import { MAX_ROWS } from "@/domain/drafts/limits";
import { ChoiceInput } from "./choice-input";
import { controlId, useForm } from "./form-context";
import { TextInput } from "./text-input";

function noteOn({ hint, optional }: Column): string {
  return [hint, optional && "(facultatif)"].filter(Boolean).join(" ");
}

function Cell({
  table,
  row,
  column,
}: {
  table: TableField;
  row: TableRow;
  column: Column;
}): ReactNode {
  const control = {
    answerKey: cellKey(table.id, row.id, column.id),
    "aria-label": `${row.label}, ${column.label}`,
  };
  return (
    <td data-label={`${column.label} ${noteOn(column)}`}>
      {column.kind === "choice" ? (
        <ChoiceInput question={column} compact {...control} />
      ) : (
        <TextInput {...control} />
      )}
    </td>
  );
}

export function TableInput({ table, parts }: { table: TableField; parts: FormPart[] }): ReactNode {
  const { doc, answer, readOnly } = useForm();
  const frame = useRef<HTMLDivElement>(null);
  const [doomed, setDoomed] = useState<TableRow>();
  const rows = rowsOf(table, parts, answer);
  const heading = rowHeading(table);
  const canGrow = table.rows.kind === "growing" && !readOnly;

  function append(): void {
    flushSync(() => addRow(doc, table.id));
    frame.current?.querySelector<HTMLElement>("tbody tr:last-child :is(textarea, input)")?.focus();
  }

  function remove(row: TableRow): void {
    flushSync(() => {
      setDoomed(undefined);
      removeRow(doc, table.id, row.id);
    });
    frame.current?.focus();
  }

  return (
    <div
      ref={frame}
      id={controlId(table.id)}
      tabIndex={-1}
      className="@container space-y-2 outline-none"
    >
      {rows.length > 0 && (
        <table className="stacking-table" aria-label={table.label}>
          <thead>
            <tr>
              {heading && (
                <th scope="col" className={table.rows.kind === "derived" ? "" : "w-36"}>
                  {heading}
                </th>
              )}
              {table.columns.map((column) => (
                <th key={column.id} scope="col" className={column.kind === "choice" ? "w-44" : ""}>
                  {column.label} <span className="font-normal">{noteOn(column)}</span>
                </th>
              ))}
              {canGrow && (
                <th scope="col" className="w-11 print:hidden">
                  <span className="sr-only">Actions</span>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                {heading && <RowLabel row={row} />}
                {table.columns.map((column) => (
                  <Cell key={column.id} table={table} row={row} column={column} />
                ))}
                {canGrow && (
                  <td className="pl-0 text-right print:hidden">
                    <Button
                      variant="quiet"
                      size="sm"
                      aria-label={`Supprimer la ${row.label.toLowerCase()}`}
                      onClick={() =>
                        isRowStarted(table, row.id, answer) ? setDoomed(row) : remove(row)
                      }
                    >
                      <Trash2 />
                    </Button>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {rows.length === 0 && !canGrow && (
        <p className="rounded-lg border border-dashed px-4 py-5 text-center text-sm text-muted">
          {table.rows.kind === "derived"
            ? "Aucune ligne pour l’instant\u00a0: elles apparaissent à mesure que vous remplissez le tableau dont elles viennent."
            : "Aucune ligne."}
        </p>
      )}
      {canGrow && rows.length < MAX_ROWS && (
        <Button size="sm" onClick={append} className="print:hidden">
          <Plus /> Ajouter une ligne
        </Button>
      )}
      {canGrow && rows.length >= MAX_ROWS && (
        <p className="text-sm text-muted">Un tableau compte {MAX_ROWS}&nbsp;lignes au plus.</p>
      )}
      {canGrow && doomed && (
        <Dialog
          title={`Supprimer la ${doomed.label.toLowerCase()}\u00a0?`}
          onClose={() => setDoomed(undefined)}
        >
          <p className="text-muted">Ce qu’elle contient sera effacé.</p>
          <div className="mt-4 flex justify-end gap-2">
            <Button onClick={() => setDoomed(undefined)}>Annuler</Button>
            <Button variant="danger" onClick={() => remove(doomed)}>
              Supprimer
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
