"use client";

import type { ReactNode } from "react";
import { CappedList } from "@/components/files/capped-list";
import { Table } from "@/components/ui/layout";
import { Badge, type Tone } from "@/components/ui/notice";
import { outcomeLabel } from "@/domain/rosters/outcomes";
import type { EnrolOutcome, RosterImport } from "@/domain/rosters/roster";

const HEADINGS = ["Nom", "Prénom", "Adresse", "N°\u00a0d’étudiant", "Groupe", "Effet"];
const TONES: Record<EnrolOutcome, Tone> = {
  created: "ok",
  enrolled: "ok",
  updated: "accent",
  unchanged: "neutral",
  staff: "warn",
};

export function RosterTable({ students }: Pick<RosterImport, "students">): ReactNode {
  if (students.length === 0) return null;
  return (
    <CappedList items={students} cap={100}>
      {(shown) => (
        <Table label="Étudiants lus">
          <thead>
            <tr>
              {HEADINGS.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="whitespace-nowrap">
            {shown.map((student) => (
              <tr key={student.email}>
                <td>{student.lastName}</td>
                <td>{student.firstName}</td>
                <td>{student.email}</td>
                <td className="tabular-nums">{student.studentNumber}</td>
                <td>{student.group}</td>
                <td>
                  <Badge tone={TONES[student.outcome]}>{outcomeLabel(student.outcome)}</Badge>
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </CappedList>
  );
}
