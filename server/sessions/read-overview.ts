import { type Actor, fullName } from "@/domain/accounts";
import { type Barrier, personalBarrier } from "@/domain/corrige-gate";
import { formatJoinCode } from "@/domain/join-code";
import { acceptsJoiners } from "@/domain/phases";
import type { SessionOverview } from "@/domain/session-views";
import { requireTeacher } from "../access";
import { HANDED_IN, standings } from "../corriges/standings";
import { unlockedExercises } from "../corriges/unlocked-exercises";
import { db } from "../db/client";
import { instance } from "../instance";
import { clockViewOf } from "./clock-view";
import { sessionLine } from "./session-line";
import { publicModuleOf } from "./snapshot";

export async function readOverview(actor: Actor, sessionId: string): Promise<SessionOverview> {
  const session = await requireTeacher(actor, sessionId);
  const now = new Date();
  const line = await sessionLine(session, now);
  const students = [...(await standings(session, now)).values()];
  const unlocked = await unlockedExercises(session);
  const instructors = await db().user.findMany({ where: { teaching: { some: { sessionId } } } });
  const copies = await db().submission.groupBy({
    by: ["exerciseId", "teamId"],
    where: { team: { sessionId, members: { some: {} } }, ...HANDED_IN },
  });
  const heldBack: Partial<Record<Barrier, number>> = {};
  for (const barrier of students.map(personalBarrier)) {
    if (barrier) heldBack[barrier] = (heldBack[barrier] ?? 0) + 1;
  }
  return {
    ...line,
    clock: clockViewOf(session, now),
    inPairs: session.inPairs,
    restitutionAt: session.restitutionAt,
    instructors: instructors.map(fullName),
    joinCode: acceptsJoiners(session, now) ? formatJoinCode(session.joinCode) : null,
    joinAddress: `${instance.address}/rejoindre`,
    students: students.length,
    teams: new Set(students.map(({ enrollment }) => enrollment.teamId)).size,
    exercises: (await publicModuleOf(session)).exercises.map(({ id, title }) => ({
      id,
      title,
      handedIn: copies.filter(({ exerciseId }) => exerciseId === id).length,
      unlocked: unlocked.includes(id),
    })),
    heldBack,
  };
}
