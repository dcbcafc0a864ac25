import type { Actor, PersonName } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { db } from "../db/client";
import { changeSession } from "../sessions/change-session";
import { type StudentRef, studentOf } from "./student-of";

export function renameStudent(
  actor: Actor,
  { firstName, lastName, ...student }: StudentRef & PersonName,
): Promise<void> {
  return changeSession(actor, student.sessionId, async () => {
    if (!(await studentOf(student)).joinedByCode) {
      throw new Refusal("conflict", "Seuls les étudiants inscrits par code peuvent être renommés.");
    }
    await db().user.update({ where: { id: student.userId }, data: { firstName, lastName } });
    return { action: "student.renamed", subjectId: student.userId };
  });
}
