import { type Actor, fullName } from "@/domain/accounts";
import type { SubmissionSummary } from "@/domain/drafts/versions";
import { GRACE_MS, teamPhase } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { forbidden } from "../access";
import { db } from "../db/client";
import { currentAnswer } from "../drafts/loaded-draft";
import { publicExerciseOf } from "../sessions/snapshot";
import { summariesOf } from "./list-submissions";
import { storeSubmission } from "./store-submission";

export const MAX_SUBMISSIONS = 100;

/** Hands in the draft as the server holds it. With no edit in between, the receipt is the same one. */
export async function submitDraft(
  actor: Actor,
  { draftId }: { draftId: string },
): Promise<SubmissionSummary> {
  const now = new Date();
  const draft = await db().draft.findUnique({
    where: { id: draftId },
    select: { teamId: true, exerciseId: true },
  });
  if (!draft || actor.role !== "student") throw forbidden();
  const { teamId, exerciseId } = draft;
  const members = await db().enrollment.findMany({ where: { teamId } });
  const sessionId = members.find(({ userId }) => userId === actor.id)?.sessionId;
  if (!sessionId) throw forbidden();

  const session = await db().classSession.findUniqueOrThrow({ where: { id: sessionId } });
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

  const exercise = await publicExerciseOf(session, exerciseId);
  const { seq: draftSeq, answer } = await currentAnswer(draftId);
  const by = { id: actor.id, name: fullName(actor) };
  const copy = { sessionId, teamId, exercise, draftSeq, answer, by, createdAt: now };
  const receipt =
    (await storeSubmission({ ...copy, kind: "manual" })) ??
    (await summariesOf(session, { ...ours, draftSeq }))[0];
  if (!receipt) throw forbidden();
  return receipt;
}
