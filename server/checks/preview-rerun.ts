import { type Actor, fullName } from "@/domain/accounts";
import { countedSubmission } from "@/domain/grading/counted-submission";
import { type CopyScore, scoreCopy, sum } from "@/domain/grading/score-copy";
import { type Adjustment, exerciseMark } from "@/domain/grading/student-marks";
import type { CheckedMark, RerunPreview } from "@/domain/reports/views";
import { forbidden, requireTeacher } from "../access";
import { loadClassWork } from "../grades/load-class-work";
import { checkedCopyOf } from "../grades/load-copies";
import { readScheme } from "../grades/read-scheme";
import { checksOf } from "./open-exercise";
import { regradeOutdated } from "./regrade-outdated";
import type { ExerciseRef } from "../exercise-ref";

function checkedMark(score: CopyScore, adjustment: Adjustment | undefined): CheckedMark {
  const checked = score.parts.flatMap((part) => part.checked ?? []);
  return {
    checked: checked.length > 0 ? sum(checked) : null,
    mark: exerciseMark({ score, adjustment }),
  };
}

/** Whose marks today's checks would move. Changes nothing. */
export async function previewRerun(actor: Actor, ref: ExerciseRef): Promise<RerunPreview> {
  const session = await requireTeacher(actor, ref.sessionId);
  const scheme = (await readScheme(actor, session)).find(
    ({ exercise }) => exercise.id === ref.exerciseId,
  );
  if (!scheme?.exercise.code) throw forbidden();
  const bundle = await checksOf(session, ref.exerciseId);
  const regraded = new Map(
    (await regradeOutdated(ref, bundle)).map(({ id, columns }) => [id, columns]),
  );

  const marks = (await loadClassWork(session.id, [scheme])).flatMap(({ student, work: [work] }) => {
    // New scores can also change which of a team's copies counts.
    const counted = countedSubmission(
      work?.copy?.submissions.map((row) => ({ ...row, ...regraded.get(row.id) })) ?? [],
    );
    if (!work?.copy || !work.score || !counted) return [];
    const rescored = scoreCopy(scheme.rubric, work.copy.marks, checkedCopyOf(counted));
    return {
      userId: student.userId,
      name: fullName(student),
      before: checkedMark(work.score, work.adjustment),
      after: checkedMark(rescored, work.adjustment),
    };
  });
  const moves = marks.filter(
    ({ before, after }) =>
      before.checked !== after.checked || before.mark.points !== after.mark.points,
  );
  return { checksHash: bundle.hash, moves, unchanged: marks.length - moves.length };
}
