"use client";

import type { ReactNode } from "react";
import { fullName } from "@/domain/accounts";
import type { SessionLine, StudentLine } from "@/domain/session-views";
import { formatDateTime } from "@/domain/time";
import { StateBadge } from "../accounts/state-badge";
import { DialogButton } from "../ui/dialog";
import { Table } from "../ui/layout";
import { Badge } from "../ui/notice";
import { ManageStudent, type StudentActions } from "./manage-student";

function Situation({
  student,
  session,
}: {
  student: StudentLine;
  session: SessionLine;
}): ReactNode {
  const { present, phase, extraMinutes, ownDeadline, barrier } = student;
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      {present && <Badge tone="ok">A rendu</Badge>}
      {!present && phase === "closed" && (
        <Badge tone="warn">{student.canGetTime ? "Absent" : "Absent, corrigés ouverts"}</Badge>
      )}
      {barrier === "sits_elsewhere" && (
        <Badge tone="warn">Inscrit à une autre séance du module</Badge>
      )}
      {extraMinutes > 0 && <Badge tone="accent">+{extraMinutes} min</Badge>}
      {ownDeadline && phase !== "closed" && (
        <span className="text-muted">jusqu’au {formatDateTime(ownDeadline, session.timeZone)}</span>
      )}
    </div>
  );
}

export function StudentTable({
  session,
  students,
  actions,
}: {
  session: SessionLine;
  students: StudentLine[];
  actions: StudentActions;
}): ReactNode {
  return (
    <Table label="Étudiants">
      <thead>
        <tr>
          <th>Nom</th>
          <th className="max-sm:hidden">Compte</th>
          <th>Situation</th>
          <th>
            <span className="sr-only">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {students.map((student) => (
          <tr key={student.id}>
            <th scope="row">
              {fullName(student)}
              <span className="block font-normal wrap-anywhere text-muted max-sm:hidden">
                {[student.email, student.group].filter(Boolean).join(" · ")}
              </span>
            </th>
            <td className="max-sm:hidden">
              <StateBadge state={student.state} />
            </td>
            <td>
              <Situation student={student} session={session} />
            </td>
            <td className="text-right">
              <DialogButton size="sm" label="Gérer" title={fullName(student)}>
                <ManageStudent session={session} student={student} actions={actions} />
              </DialogButton>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
