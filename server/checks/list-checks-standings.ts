import type { Actor } from "@/domain/accounts";
import { isRefusal } from "@/domain/refusal";
import type { ChecksStanding } from "@/domain/reports/views";
import { requireTeacher } from "../access";
import { type ClassSession, db } from "../db/client";
import { publicModuleOf } from "../sessions/snapshot";
import { checksOf } from "./open-exercise";
import { outdated } from "./regrade-outdated";

async function versionOf(
  session: ClassSession,
  exerciseId: string,
): Promise<ChecksStanding["checks"]> {
  try {
    return { hash: (await checksOf(session, exerciseId)).hash };
  } catch (error) {
    if (isRefusal(error)) return { fault: error.message };
    throw error;
  }
}

/** For each code exercise of a session, how many copies today's checks have not judged. */
export async function listChecksStandings(
  actor: Actor,
  sessionId: string,
): Promise<ChecksStanding[]> {
  const session = await requireTeacher(actor, sessionId);
  const exercises = (await publicModuleOf(session)).exercises.filter(({ code }) => code);
  return Promise.all(
    exercises.map(async ({ id: exerciseId, title }) => {
      const checks = await versionOf(session, exerciseId);
      const where = "hash" in checks && outdated({ sessionId, exerciseId }, checks.hash);
      return {
        exerciseId,
        title,
        checks,
        copies: await db().submission.count({ where: { exerciseId, team: { sessionId } } }),
        outdated: where ? await db().submission.count({ where }) : 0,
      };
    }),
  );
}
