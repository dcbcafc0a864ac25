import { type Actor, fullName } from "@/domain/accounts";
import type { SavedGrade } from "@/domain/grading/desk-views";
import { emptyMarks } from "@/domain/grading/edit-marks";
import type { Marks } from "@/domain/grading/marks";
import { marksProblem } from "@/domain/grading/marks-problem";
import { mergeMarks, sameMarks } from "@/domain/grading/merge-marks";
import { formatPoints } from "@/domain/grading/points";
import { type CopyScore, scoreCopy } from "@/domain/grading/score-copy";
import { Refusal } from "@/domain/refusal";
import { forbidden } from "../access";
import { audit } from "../audit/audit";
import { db } from "../db/client";
import { changeGrading } from "./change-grading";
import { copyKey, loadCopies, marksColumns } from "./load-copies";
import type { ExerciseRef } from "../exercise-ref";

export interface SaveGradeInput extends ExerciseRef {
  teamId: string;
  /** The copy on the grader's screen. */
  submissionId: string;
  marks: Marks;
  /** The marks that the grader started from; none by default. Only the difference is saved. */
  base?: Marks;
}

function describe({ points, state }: CopyScore): string {
  return formatPoints(points) + (state === "graded" ? "" : " (en cours)");
}

async function lastGrader(teamId: string, exerciseId: string): Promise<string> {
  const grade = await db().grade.findUnique({
    where: { teamId_exerciseId: { teamId, exerciseId } },
  });
  const user = grade && (await db().user.findUnique({ where: { id: grade.gradedById } }));
  return user ? fullName(user) : "Un autre correcteur";
}

function signed(marks: Marks, before: Marks, authorId: string): Marks {
  const authors = new Map(before.notes.map((note) => [note.id, note.authorId]));
  return {
    ...marks,
    notes: marks.notes.map((note) => ({ ...note, authorId: authors.get(note.id) ?? authorId })),
  };
}

/** Writes nothing, and says so in `conflictWith`, when someone else changed the same thing meanwhile. */
export function saveGrade(actor: Actor, input: SaveGradeInput): Promise<SavedGrade> {
  const { sessionId, exerciseId, teamId, submissionId } = input;
  return changeGrading(actor, input, async ({ tx, exercise, rubric }) => {
    const copy = (await loadCopies({ sessionId, exerciseId, teamIds: [teamId] })).get(
      copyKey(input),
    );
    if (!copy?.counted || !copy.submissions.some(({ id }) => id === submissionId))
      throw forbidden();
    const current = { rubric, counted: copy.counted, marks: copy.marks };

    const merged = mergeMarks(input.base ?? emptyMarks(), input.marks, copy.marks);
    if (merged.conflict) return { ...current, conflictWith: await lastGrader(teamId, exerciseId) };
    if (sameMarks(merged.marks, copy.marks)) return current;
    const problem = marksProblem(rubric, copy.marks, merged.marks);
    if (problem) throw new Refusal("invalid", problem);

    const marks = signed(merged.marks, copy.marks, actor.id);
    const data = { ...marksColumns(marks), submissionId, gradedById: actor.id };
    await tx.grade.upsert({
      where: { teamId_exerciseId: { teamId, exerciseId } },
      create: { teamId, exerciseId, ...data },
      update: data,
      select: { teamId: true },
    });
    const [before, after] = [copy.marks, marks].map((each) =>
      describe(scoreCopy(rubric, each, current.counted)),
    );
    const detail = `${exercise.title}\u00a0: ${before} → ${after}`;
    for (const { userId } of await tx.enrollment.findMany({
      where: { teamId },
      select: { userId: true },
    })) {
      await audit(tx, {
        action: "grade.changed",
        actorId: actor.id,
        subjectId: userId,
        sessionId,
        detail,
      });
    }
    return { ...current, marks };
  });
}
