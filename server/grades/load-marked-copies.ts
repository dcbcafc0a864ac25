import type { Actor } from "@/domain/accounts";
import type { Rubric } from "@/domain/grading/rubric";
import { studentMarks } from "@/domain/grading/student-marks";
import type { MarkedCopy, Marking } from "@/domain/grading/views";
import { type ClassSession, db } from "../db/client";
import { loadAnswers } from "./load-answers";
import { loadClassWork, type StudentWork } from "./load-class-work";
import { readScheme } from "./read-scheme";

/** Unfinished grading stays with the graders. */
function markingOf(
  rubric: Rubric,
  { copy, score, adjustment }: StudentWork["work"][number],
): Marking | null {
  if (!copy || score?.state !== "graded") return null;
  const notes = copy.marks.notes.map(({ id, text, partId, anchor }) => ({
    id,
    text,
    partId,
    anchor,
  }));
  return { rubric, marks: { ...copy.marks, notes }, score, adjustment };
}

/** For students whom the caller has already put through the gate. */
export async function loadMarkedCopies(
  actor: Actor,
  session: ClassSession,
  userIds: string[],
): Promise<MarkedCopy[]> {
  const scheme = await readScheme(actor, session);
  const students = await loadClassWork(session.id, scheme, userIds);
  const answers = await loadAnswers(
    students.flatMap(({ work }) => work.flatMap(({ copy }) => copy?.counted?.id ?? [])),
  );
  const requests = await db().secondLook.findMany({
    where: { sessionId: session.id, userId: { in: userIds } },
  });
  const secondLooks = new Map(
    requests.map(({ userId, exerciseId, message, reply }) => [
      `${userId}/${exerciseId}`,
      { message, reply },
    ]),
  );

  return students.map(({ student, work }) => {
    const marks = studentMarks(work);
    const exercises = scheme.flatMap(({ exercise, rubric, corrige, solution, weight }, index) => {
      const [done, mark] = [work[index], marks.exercises[index]];
      if (!done || !mark) return [];
      const submissionId = done.copy?.counted?.id;
      const answer = answers.get(submissionId ?? "") ?? null;
      const secondLook = secondLooks.get(`${student.userId}/${exercise.id}`) ?? null;
      return {
        exercise,
        weight,
        mark,
        answer,
        submissionId,
        marking: markingOf(rubric, done),
        corrige,
        solution,
        secondLook,
      };
    });
    return { title: session.title, student, exercises, module: marks.module };
  });
}
