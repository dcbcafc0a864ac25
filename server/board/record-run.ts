import type { Actor } from "@/domain/accounts";
import { afterRun } from "@/domain/board/stuck";
import { requireStudent } from "../access";
import { db } from "../db/client";
import { publicExerciseOf } from "../sessions/snapshot";

/** « Exécuter » runs in the browser, so the board knows only what the browser says of it. */
export async function recordRun(
  actor: Actor,
  {
    sessionId,
    exerciseId,
    ...run
  }: { sessionId: string; exerciseId: string; passed: number; total: number },
): Promise<void> {
  const { session, teamId } = await requireStudent(actor, sessionId);
  await publicExerciseOf(session, exerciseId);
  const where = { teamId_exerciseId: { teamId, exerciseId } };
  const update = afterRun(await db().codeRun.findUnique({ where }), run);
  await db().codeRun.upsert({ where, update, create: { teamId, exerciseId, ...update } });
}
