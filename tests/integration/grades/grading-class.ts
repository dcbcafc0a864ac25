import type { Actor } from "@/domain/accounts";
import { finishedMarks } from "@/domain/grading/edit-marks";
import { readPrivateExercise } from "@/server/corriges/read-private-exercise";
import { readSessionMarks } from "@/server/grades/read-session-marks";
import { saveGrade } from "@/server/grades/save-grade";
import { makeClass } from "../../support/factories";

type Submitted = { id: string; teamId: string; exerciseId: string };

export async function makeGradingClass(options: Parameters<typeof makeClass>[0] = {}) {
  const made = await makeClass(options);
  const { sessionId, instructor } = made;
  const refOf = ({ id, teamId, exerciseId }: Submitted) => ({
    sessionId,
    exerciseId,
    teamId,
    submissionId: id,
  });
  const rubricOf = async (exerciseId = "decomposition") =>
    (await readPrivateExercise(instructor, sessionId, exerciseId)).rubric;
  return {
    ...made,
    refOf,
    rubricOf,
    grade: async (submission: Submitted, ticked: string[], extra = {}) => {
      const marks = finishedMarks(await rubricOf(submission.exerciseId), submission.id, ticked);
      return saveGrade(instructor, { ...refOf(submission), marks: { ...marks, ...extra } });
    },
    rowOf: async (student: Actor) => {
      return (await readSessionMarks(instructor, sessionId)).students.find(
        ({ userId }) => userId === student.id,
      )!;
    },
  };
}
