import { type Actor, fullName } from "@/domain/accounts";
import type { Answer } from "@/domain/answers/answer";
import { standingSubmissions } from "@/domain/grading/counted-submission";
import type { EarlierText } from "@/domain/pairs/views";
import { formatTime } from "@/domain/time";
import { forbidden, requireStudent, requireTeacher } from "../access";
import { type ClassSession, db } from "../db/client";
import { answerAt } from "../drafts/read-log";
import { WITH_NAME } from "./load-teams";

interface EarlierInput {
  sessionId: string;
  teamId: string;
  exerciseId: string;
}

async function sessionFor(
  actor: Actor,
  { sessionId, teamId }: EarlierInput,
): Promise<ClassSession> {
  if (actor.role !== "student") return requireTeacher(actor, sessionId);
  const enrollment = await requireStudent(actor, sessionId);
  if (enrollment.teamId !== teamId) throw forbidden();
  return enrollment.session;
}

/**
 * What a team's members wrote for an exercise in teams that have ended, newest first. A student
 * gets their own former teams, and not their partner's.
 */
export async function readEarlierTexts(actor: Actor, input: EarlierInput): Promise<EarlierText[]> {
  const { id: sessionId, timeZone } = await sessionFor(actor, input);
  const { teamId, exerciseId } = input;
  const userId = actor.role === "student" ? actor.id : undefined;
  const teams = await db().team.findMany({
    where: { sessionId, formerMembers: { some: { userId, enrollment: { teamId } } } },
    orderBy: { createdAt: "desc" },
    select: {
      formerMembers: { select: { leftAt: true, enrollment: { select: WITH_NAME } } },
      drafts: { where: { exerciseId }, select: { id: true, lastSeq: true, editedAt: true } },
      submissions: { where: { exerciseId, draftSeq: { gte: 0 } } },
    },
  });

  const texts: EarlierText[] = [];
  for (const { formerMembers, drafts, submissions } of teams) {
    const authors = formerMembers.map(({ enrollment }) => fullName(enrollment.user));
    // A draft that was never edited holds the starter, or what an older team's holds.
    for (const { id, editedAt } of drafts.filter(({ lastSeq }) => lastSeq > 0)) {
      const editedSince = formerMembers.some(({ leftAt }) => editedAt >= leftAt);
      const answer = await answerAt(id, Infinity);
      texts.push({
        id,
        kind: "draft",
        authors,
        time: formatTime(editedAt, timeZone),
        editedSince,
        answer,
      });
    }
    for (const { id, createdAt, answerJson } of standingSubmissions(submissions)) {
      const answer = JSON.parse(answerJson) as Answer;
      const time = formatTime(createdAt, timeZone);
      texts.push({ id, kind: "submission", authors, time, editedSince: false, answer });
    }
  }
  return texts;
}
