import type { ReactNode } from "react";
import { Table } from "@/components/ui/layout";
import type { RubricPreview } from "@/domain/grading/desk-views";
import { formatMark, formatSigned } from "@/domain/grading/mark-labels";
import { counted } from "@/domain/plural";

export function MovedMarks({ moves, moved, unchanged }: RubricPreview): ReactNode {
  if (moved === 0) return <p>Aucune note ne change.</p>;
  return (
    <>
      <p>
        {counted(moved, "note change", "notes changent")}&nbsp;;{" "}
        {counted(unchanged, "reste identique", "restent identiques")}.
        {moves.length < moved && ` Voici les ${moves.length} plus grands écarts.`}
      </p>
      <div className="grid max-h-[50dvh] grid-rows-1">
        <Table label="Notes qui changent">
          <thead>
            <tr>
              <th>Étudiant</th>
              <th className="text-right">Avant</th>
              <th className="text-right">Après</th>
              <th className="text-right">Écart</th>
            </tr>
          </thead>
          <tbody className="tabular-nums">
            {moves.map(({ userId, name, before, after }) => (
              <tr key={userId}>
                <th scope="row">{name}</th>
                <td className="text-right">{formatMark(before)}</td>
                <td className="text-right">{formatMark(after)}</td>
                <td className="text-right">
                  {before.points !== null &&
                    after.points !== null &&
                    formatSigned(after.points - before.points)}
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
    </>
  );
}
