import type { Actor } from "@/domain/accounts";
import { corrigeBarrier } from "@/domain/corrige-gate";
import type { StudentStatus } from "@/domain/student-status";
import { forbidden, requireStudent } from "../access";
import { standings } from "../corriges/standings";
import { unlockedExercises } from "../corriges/unlocked-exercises";
import type { ClassSession } from "../db/client";
import { publicModuleOf } from "./snapshot";

/** By user id, for a whole session or one team, in a fixed number of queries. Authorises nobody. */
export async function studentStatuses(
  session: ClassSession,
  teamId?: string,
): Promise<Map<string, StudentStatus>> {
  const now = new Date();
  const { exercises } = await publicModuleOf(session);
  const unlocked = await unlockedExercises(session);
  const restitutionHeld = session.restitutionHeldAt !== null;
  const statuses = new Map<string, StudentStatus>();
  for (const [userId, standing] of await standings(session, now, teamId)) {
    const barriers = exercises.map(({ id }) =>
      corrigeBarrier({ restitutionHeld, unlocked: unlocked.includes(id) }, standing),
    );
    const barrier =
      barriers.find((each) => each && each !== "locked") ?? barriers.find(Boolean) ?? null;
    statuses.set(userId, {
      teamId: standing.enrollment.teamId,
      phase: standing.phase,
      now: +now,
      opensAt: session.opensAt?.getTime() ?? null,
      deadline: standing.deadline?.getTime() ?? null,
      unlocked: exercises.filter((_, index) => !barriers[index]).map(({ id }) => id),
      barrier,
      gradesVisible: session.gradesPublishedAt !== null && !barrier,
    });
  }
  return statuses;
}

/** For a caller who has already been through `requireStudent`. */
export async function statusInTeam(
  actor: Actor,
  { session, teamId }: { session: ClassSession; teamId: string },
): Promise<StudentStatus> {
  const status = (await studentStatuses(session, teamId)).get(actor.id);
  if (!status) throw forbidden();
  return status;
}

export async function studentStatus(actor: Actor, sessionId: string): Promise<StudentStatus> {
  return statusInTeam(actor, await requireStudent(actor, sessionId));
}
