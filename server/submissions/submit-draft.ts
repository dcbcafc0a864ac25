import type { Actor } from "@/domain/accounts";
import type { SubmissionSummary } from "@/domain/drafts/versions";
import { teamPhase } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { forbidden } from "../access";
import { db } from "../db/client";
import { requireDraft } from "../drafts/draft-access";
import { currentAnswer } from "../drafts/loaded-draft";
import { publicExerciseOf } from "../sessions/snapshot";
import { summariesOf } from "./list-submissions";
import { GRACE_MS, storeSubmission } from "./store-submission";

export const MAX_SUBMISSIONS = 100;

/** Hands in the draft as the server holds it. With no edit in between, the receipt is the same one. */
export async function submitDraft(
  actor: Actor,
  { draftId }: { draftId: string },
): Promise<SubmissionSummary> {
  const { as, session, teamId, exerciseId } = await requireDraft(actor, draftId);
  if (as === "instructor") throw forbidden();
  const exercise = await publicExerciseOf(session, exerciseId);
  const { seq, answer } = await currentAnswer(draftId);

  const now = new Date();
  const members = await db().enrollment.findMany({ where: { teamId } });
  if (teamPhase(session, members, new Date(+now - GRACE_MS)) === "closed") {
    throw new Refusal(
      "conflict",
      "Le temps est écoulé. Le travail enregistré à temps est rendu automatiquement.",
    );
  }
  const ours = { teamId, exerciseId, kind: "manual" } as const;
  if ((await db().submission.count({ where: ours })) >= MAX_SUBMISSIONS) {
    throw new Refusal(
      "too_many",
      `Vous avez déjà rendu cet exercice ${MAX_SUBMISSIONS} fois. Votre brouillon sera rendu automatiquement à la fin du temps.`,
    );
  }
  await storeSubmission({
    sessionId: session.id,
    teamId,
    exercise,
    kind: "manual",
    draftSeq: seq,
    answer,
    submittedById: actor.id,
    createdAt: now,
  });
  const [receipt] = await summariesOf(session, { ...ours, draftSeq: seq });
  if (!receipt) throw forbidden();
  return receipt;
}
