import type { Actor } from "@/domain/accounts";
import type { Answer } from "@/domain/answers/answer";
import type { VersionReason, VersionSummary } from "@/domain/drafts/versions";
import { forbidden } from "../access";
import { db, type Prisma } from "../db/client";
import { requireDraft } from "./draft-access";

/** Newest first. */
export async function listVersions(
  actor: Actor,
  { draftId }: { draftId: string },
): Promise<VersionSummary[]> {
  const versions = await db().draftVersion.findMany({
    where: await historyOf(actor, draftId),
    orderBy: { createdAt: "desc" },
    select: { id: true, reason: true, createdAt: true },
  });
  return versions.map(({ id, reason, createdAt }) => ({
    id,
    reason: reason as VersionReason,
    createdAt: +createdAt,
  }));
}

export async function readVersion(
  actor: Actor,
  { draftId, versionId }: { draftId: string; versionId: string },
): Promise<Answer> {
  const version = await db().draftVersion.findFirst({
    where: { id: versionId, ...(await historyOf(actor, draftId)) },
    select: { answerJson: true },
  });
  if (!version) throw forbidden();
  return JSON.parse(version.answerJson) as Answer;
}

/** A student's history goes back through their former teams. */
async function historyOf(actor: Actor, draftId: string): Promise<Prisma.DraftVersionWhereInput> {
  const { session, exerciseId } = await requireDraft(actor, draftId);
  const teams = await db().formerMember.findMany({
    where: { sessionId: session.id, userId: actor.id },
    select: { teamId: true },
  });
  const former = await db().draft.findMany({
    where: { exerciseId, teamId: { in: teams.map(({ teamId }) => teamId) } },
    select: { id: true },
  });
  return { draftId: { in: [draftId, ...former.map(({ id }) => id)] } };
}
