import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { forbidden } from "../access";
import { db } from "../db/client";
import { events } from "../events";
import { changeSession } from "../sessions/change-session";
import { publicExerciseOf } from "../sessions/snapshot";

/** The late copy becomes the one that is marked. */
export async function acceptLateSubmission(
  actor: Actor,
  { submissionId: id }: { submissionId: string },
): Promise<void> {
  const copy = await db().submission.findUnique({
    where: { id },
    select: { teamId: true, exerciseId: true, team: { select: { sessionId: true } } },
  });
  if (!copy) throw forbidden();
  const { teamId, exerciseId, team } = copy;
  await changeSession(actor, team.sessionId, async (session, now) => {
    const { count } = await db().submission.updateMany({
      where: { id, kind: "late", acceptedAt: null },
      data: { acceptedAt: now },
    });
    if (count === 0) throw new Refusal("conflict", "Cette version compte déjà comme rendue.");
    const { title } = await publicExerciseOf(session, exerciseId);
    return { action: "submission.accepted", detail: title };
  });
  events.emit("submissionStored", { id, sessionId: team.sessionId, teamId, exerciseId });
}
