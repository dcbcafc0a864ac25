import type { Actor } from "@/domain/accounts";
import { teamPhase } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { changeSession } from "../sessions/change-session";
import { type StudentRef, studentOf, updateEnrollment } from "./student-of";

export function withdrawTime(actor: Actor, input: StudentRef): Promise<void> {
  return changeSession(actor, input.sessionId, async (session, now) => {
    if (teamPhase(session, [await studentOf(input)], now) === "closed") {
      throw new Refusal("conflict", "Le temps de cet étudiant est déjà écoulé.");
    }
    // Never into the past: what they have written so far stays on time.
    const personalEndsAt = teamPhase(session, [], now) === "closed" ? now : null;
    await updateEnrollment(input, { extraMinutes: 0, personalEndsAt });
    return { action: "student.timeWithdrawn", subjectId: input.userId };
  });
}
