import type { Actor } from "@/domain/accounts";
import type { Answer } from "@/domain/answers/answer";
import { LESSON_ID, lessonAnswer, starterAnswer } from "@/domain/drafts/starter";
import { forbidden, requireStudent, requireTeacher } from "../access";
import { type ClassSession, db } from "../db/client";
import { publicExerciseOf, publicModuleOf } from "../sessions/snapshot";
import { createDraft } from "./create-draft";
import { requireStarted } from "./draft-access";
import { findDraftId } from "./read-team-answer";

/** The id of the student's team's draft. */
export async function openDraft(
  actor: Actor,
  { sessionId, exerciseId }: { sessionId: string; exerciseId: string },
): Promise<string> {
  const { session, teamId } = await requireStudent(actor, sessionId);
  return findOrSeed(session, teamId, exerciseId);
}

/** The id of any team's draft, for its instructor. */
export async function watchDraft(
  actor: Actor,
  { teamId, exerciseId }: { teamId: string; exerciseId: string },
): Promise<string> {
  const team = await db().team.findUnique({ where: { id: teamId }, select: { sessionId: true } });
  if (!team) throw forbidden();
  return findOrSeed(await requireTeacher(actor, team.sessionId), teamId, exerciseId);
}

async function findOrSeed(
  session: ClassSession,
  teamId: string,
  exerciseId: string,
): Promise<string> {
  requireStarted(session);
  const draftId = await findDraftId(teamId, exerciseId);
  return draftId ?? createDraft(teamId, exerciseId, await seedOf(session, exerciseId));
}

async function seedOf(session: ClassSession, exerciseId: string): Promise<Answer> {
  const { lesson } = await publicModuleOf(session);
  if (lesson && exerciseId === LESSON_ID) return lessonAnswer(lesson);
  return starterAnswer(await publicExerciseOf(session, exerciseId));
}
