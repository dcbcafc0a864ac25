import type { Actor } from "@/domain/accounts";
import { phaseOf } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { forbidden, requireStudent, requireTeacher } from "../access";
import { type ClassSession, db } from "../db/client";

export interface DraftAccess {
  as: "member" | "formerMember" | "instructor";
  draftId: string;
  teamId: string;
  exerciseId: string;
  session: ClassSession;
  /** The student's team of today. */
  ownTeamId?: string;
}

/** A starter gives the exercise away. */
export function requireStarted(session: ClassSession): void {
  if (phaseOf(session, new Date()) === "waiting")
    throw new Refusal("conflict", "La séance n’a pas encore commencé.");
}

/** Pairing or splitting leaves the old drafts to their members: words still on their way have somewhere to go. */
export async function requireDraft(actor: Actor, draftId: string): Promise<DraftAccess> {
  const draft = await db().draft.findUnique({
    where: { id: draftId },
    select: { teamId: true, exerciseId: true, team: { select: { sessionId: true } } },
  });
  if (!draft) throw forbidden();
  const { teamId, exerciseId, team } = draft;
  const place = { draftId, teamId, exerciseId };
  if (actor.role !== "student")
    return { ...place, as: "instructor", session: await requireTeacher(actor, team.sessionId) };

  const { session, teamId: ownTeamId } = await requireStudent(actor, team.sessionId);
  const isMember = ownTeamId === teamId;
  if (!isMember && !(await db().formerMember.count({ where: { teamId, userId: actor.id } })))
    throw forbidden();
  requireStarted(session);
  return { ...place, as: isMember ? "member" : "formerMember", session, ownTeamId };
}
