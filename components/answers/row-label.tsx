import type { ReactNode } from "react";
import type { TableRow } from "@/domain/answers/table-rows";

export function RowLabel({ row }: { row: TableRow }): ReactNode {
  if (!row.origin) return <th scope="row">{row.label}</th>;
  return (
    <th scope="row">
      <span className="block text-[0.875em] font-normal text-muted">{row.label}</span>
      <span className="wrap-anywhere whitespace-pre-wrap">{row.origin}</span>
    </th>
  );
}
