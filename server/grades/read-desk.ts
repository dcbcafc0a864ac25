import type { Actor } from "@/domain/accounts";
import type { Desk } from "@/domain/grading/desk-views";
import { isLeft, queueEntry } from "@/domain/grading/queue";
import { lateVersion } from "@/domain/grading/versions";
import { forbidden, requireTeacher, taughtBy } from "../access";
import { readPrivateExercise } from "../corriges/read-private-exercise";
import { db } from "../db/client";
import { publicExerciseOf } from "../sessions/snapshot";
import { loadCopies, storedMarks } from "./load-copies";
import { readDeskCopy } from "./read-desk-copy";
import type { ExerciseRef } from "../exercise-ref";

const RECENT_GRADES = 300;

interface DeskInput extends ExerciseRef {
  partId?: string;
  teamId?: string;
}

/** What this grader wrote on this exercise, in any of their sessions, latest first. */
async function earlierNotes(actor: Actor, exerciseId: string): Promise<string[]> {
  const grades = await db().grade.findMany({
    where: { exerciseId, marksJson: { contains: actor.id }, team: { session: taughtBy(actor) } },
    orderBy: { updatedAt: "desc" },
    take: RECENT_GRADES,
    select: { marksJson: true, comment: true },
  });
  const notes = grades.flatMap((grade) => storedMarks(grade).notes.toReversed());
  return [
    ...new Set(notes.filter(({ authorId }) => authorId === actor.id).map(({ text }) => text)),
  ];
}

/** All that the grading screen starts with. The other copies are fetched as the grader nears them. */
export async function readDesk(
  actor: Actor,
  input: DeskInput,
): Promise<{ desk: Desk; corrige: string; solution?: string }> {
  const { sessionId, exerciseId, partId } = input;
  const session = await requireTeacher(actor, sessionId);
  const { rubric, corrige, solution } = await readPrivateExercise(actor, sessionId, exerciseId);
  if (partId && !rubric.parts.some(({ id }) => id === partId)) throw forbidden();

  const queue = [...(await loadCopies({ sessionId, exerciseId })).values()]
    .toSorted((a, b) => (a.teamId < b.teamId ? -1 : 1))
    .map((copy) => queueEntry(rubric, copy, lateVersion(copy.submissions) !== undefined));
  const start =
    queue.find(({ teamId }) => teamId === input.teamId) ??
    queue.find((entry) => isLeft(entry, partId)) ??
    queue[0];
  const desk = {
    sessionId,
    timeZone: session.timeZone,
    graderId: actor.id,
    published: session.gradesPublishedAt !== null,
    exercise: await publicExerciseOf(session, exerciseId),
    rubric,
    queue,
    first: start
      ? await readDeskCopy(actor, { sessionId, exerciseId, teamId: start.teamId })
      : null,
    earlierNotes: await earlierNotes(actor, exerciseId),
  };
  return { desk, corrige, solution };
}
