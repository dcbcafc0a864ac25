import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/button";
import { Table } from "@/components/ui/layout";
import { fullName } from "@/domain/accounts";
import { formatMark } from "@/domain/grading/mark-labels";
import { deskPath } from "@/domain/grading/paths";
import type { Mark } from "@/domain/grading/student-marks";
import type { SessionMarks } from "@/domain/grading/views";

function MarkCell({ mark, href }: { mark: Mark; href: string }): ReactNode {
  if (mark.state === "absent") return <span className="text-muted">Absent</span>;
  if (mark.state === "blank") return <span className="text-muted">Non rendu&nbsp;: 0</span>;
  return (
    <TextLink href={href} className="inline-block min-w-6 py-0.5">
      {formatMark(mark)}
    </TextLink>
  );
}

export function MarksTable({
  sessionId,
  exercises,
  students,
}: { sessionId: string } & Omit<SessionMarks, "title">): ReactNode {
  const grouped = students.some(({ group }) => group);
  return (
    <Table label="Notes des étudiants">
      <thead>
        <tr>
          <th>Étudiant</th>
          {grouped && <th>Groupe</th>}
          {exercises.map(({ id, title, weight }, index) => (
            <th key={id} className="text-right">
              <span className="max-sm:sr-only">{title}</span>
              <span aria-hidden className="sm:hidden">
                Ex.&nbsp;{index + 1}
              </span>
              {weight !== 1 && ` (coef.\u00a0${weight})`}
            </th>
          ))}
          <th className="text-right">Note sur&nbsp;20</th>
        </tr>
      </thead>
      <tbody className="whitespace-nowrap tabular-nums">
        {students.map((student) => (
          <tr key={student.userId}>
            <th scope="row" className="max-sm:whitespace-normal">
              {fullName(student)}
            </th>
            {grouped && <td>{student.group}</td>}
            {exercises.map(({ id }, index) => {
              const mark = student.exercises[index];
              return (
                <td key={id} className="text-right">
                  {mark && (
                    <MarkCell
                      mark={mark}
                      href={deskPath(sessionId, id, { teamId: student.teamId })}
                    />
                  )}
                </td>
              );
            })}
            <td
              className={`text-right ${student.module.points === null ? "text-muted" : "font-semibold"}`}
            >
              {formatMark(student.module)}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
