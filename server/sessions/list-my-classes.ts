import type { Actor } from "@/domain/accounts";
import { isRunning, teamPhase } from "@/domain/phases";
import type { SessionLine } from "@/domain/session-views";
import { db } from "../db/client";
import { sessionLine } from "./session-line";

/** A student's sessions, the latest first. One whose extra time runs is still open for them. */
export async function listMyClasses(actor: Actor): Promise<SessionLine[]> {
  const now = new Date();
  const enrollments = await db().enrollment.findMany({
    where: { userId: actor.id },
    orderBy: { session: { startsAt: "desc" } },
    include: { session: true, team: { select: { members: true } } },
  });
  return Promise.all(
    enrollments.map(async ({ session, team }) => {
      const line = await sessionLine(session, now);
      const own = teamPhase(session, team.members, now);
      return isRunning(own) ? { ...line, phase: own } : line;
    }),
  );
}
