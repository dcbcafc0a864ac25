import type { Actor } from "@/domain/accounts";
import { isRunning, phaseOf } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { requireAdmin } from "../access";
import { standings } from "../corriges/standings";
import { changeSession } from "./change-session";

export function archiveSession(
  actor: Actor,
  { sessionId, archived }: { sessionId: string; archived: boolean },
): Promise<void> {
  requireAdmin(actor);
  return changeSession(
    actor,
    sessionId,
    async (session, now) => {
      if (!archived) return { action: "session.unarchived", data: { archivedAt: null } };
      const phase = phaseOf(session, now);
      const students = [...(await standings(session, now)).values()];
      if (isRunning(phase) || students.some((student) => isRunning(student.phase))) {
        throw new Refusal(
          "conflict",
          "Des étudiants ont encore du temps : attendez la fin pour archiver la séance.",
        );
      }
      // An archived session must not open by itself.
      const clock = phase === "waiting" ? { scheduled: false, opensAt: null, endsAt: null } : {};
      return { action: "session.archived", data: { archivedAt: now, ...clock } };
    },
    { evenIfArchived: true },
  );
}
