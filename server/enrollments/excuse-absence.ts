import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { recordWhoCanRead } from "../corriges/record-shown";
import { changeSession } from "../sessions/change-session";
import { type StudentRef, studentOf, updateEnrollment } from "./student-of";

/** Lets an absentee have the corrigés, which ends their chance to sit the session later. */
export function excuseAbsence(actor: Actor, input: StudentRef): Promise<void> {
  return changeSession(actor, input.sessionId, async (session) => {
    await studentOf(input);
    if (!session.restitutionHeldAt)
      throw new Refusal("conflict", "Les corrigés ne s’ouvrent qu’après la restitution.");
    await updateEnrollment(input, { absenceExcused: true });
    await recordWhoCanRead(session);
    return { action: "student.excused", subjectId: input.userId };
  });
}
