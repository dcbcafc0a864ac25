import { byName } from "@/domain/accounts";
import { scoreCopy } from "@/domain/grading/score-copy";
import type { Adjustment, ExerciseWork } from "@/domain/grading/student-marks";
import type { Student } from "@/domain/grading/views";
import { db } from "../db/client";
import { type Copy, copyKey, loadCopies } from "./load-copies";
import type { SchemeExercise } from "./read-scheme";

export interface StudentWork {
  student: Student;
  teamId: string;
  /** In the scheme's order. */
  work: (ExerciseWork & { copy?: Copy })[];
}

async function loadAdjustments(sessionId: string): Promise<Map<string, Adjustment>> {
  const rows = await db().gradeAdjustment.findMany({ where: { sessionId } });
  return new Map(
    rows.map(({ userId, exerciseId, points, reason }) => [
      `${userId}/${exerciseId}`,
      { points, reason },
    ]),
  );
}

/** Each student's scored work, by name: the whole class, or these students. Authorises nobody. */
export async function loadClassWork(
  sessionId: string,
  scheme: SchemeExercise[],
  userIds?: string[],
): Promise<StudentWork[]> {
  const enrollments = await db().enrollment.findMany({
    where: { sessionId, userId: userIds && { in: userIds } },
    select: {
      userId: true,
      teamId: true,
      group: true,
      user: { select: { email: true, firstName: true, lastName: true, studentNumber: true } },
    },
  });
  const teamIds = userIds && enrollments.map(({ teamId }) => teamId);
  const exerciseId = scheme.length === 1 ? scheme[0]?.exercise.id : undefined;
  const copies = await loadCopies({ sessionId, exerciseId, teamIds });
  const adjustments = await loadAdjustments(sessionId);

  return enrollments
    .map(({ userId, teamId, group, user }) => ({
      student: { userId, group, ...user },
      teamId,
      work: scheme.map(({ exercise, rubric, weight }) => {
        const copy = copies.get(copyKey({ teamId, exerciseId: exercise.id }));
        const score = copy?.counted ? scoreCopy(rubric, copy.marks, copy.counted) : null;
        return { copy, score, weight, adjustment: adjustments.get(`${userId}/${exercise.id}`) };
      }),
    }))
    .toSorted(
      (a, b) => byName(a.student, b.student) || a.student.email.localeCompare(b.student.email),
    );
}
