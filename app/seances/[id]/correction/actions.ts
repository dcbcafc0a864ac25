"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { editedRubricSchema } from "@/domain/grading/edited-rubric";
import { MAX_REASON_LENGTH } from "@/domain/grading/limits";
import { parsePoints } from "@/domain/grading/points";
import { FULL_MARK } from "@/domain/grading/rubric";
import { checkbox, id, text } from "@/domain/inputs";
import { adjustMark } from "@/server/grades/adjust-mark";
import { editRubric } from "@/server/grades/edit-rubric";
import { markGroup } from "@/server/grades/mark-group";
import { previewRubric } from "@/server/grades/preview-rubric";
import { acceptLateSubmission } from "@/server/submissions/accept-late-submission";

const exercise = z.object({ sessionId: id, exerciseId: id });

const NOT_POINTS = "Saisissez un nombre de −20 à 20, avec deux décimales au plus.";
const signedPoints = z
  .string(NOT_POINTS)
  .transform(parsePoints)
  .pipe(z.int(NOT_POINTS).min(-FULL_MARK, NOT_POINTS).max(FULL_MARK, NOT_POINTS));

export const adjustMarkAction = action(
  exercise.extend({
    userId: id,
    points: signedPoints,
    reason: text("Motif", MAX_REASON_LENGTH),
    basePoints: z.int(),
  }),
  adjustMark,
);

export const acceptLateAction = action(z.object({ submissionId: id }), acceptLateSubmission);

export const markGroupAction = action(
  exercise.extend({
    groupId: z.string(),
    itemId: id,
    ticked: z.boolean(),
    includeValidated: checkbox,
  }),
  markGroup,
);

export const previewRubricAction = action(
  exercise.extend({ rubric: editedRubricSchema }),
  previewRubric,
);

export const editRubricAction = action(
  exercise.extend({ rubric: editedRubricSchema, base: z.string() }),
  editRubric,
);
