"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { MAX_COMMENT_LENGTH } from "@/domain/grading/limits";
import { id, requiredText } from "@/domain/inputs";
import { setWeights } from "@/server/grades/set-weights";
import { answerSecondLook } from "@/server/second-looks/answer-second-look";

/** Every field of the form is named after an exercise. */
export const setWeightsAction = action(
  z.object({ sessionId: id }).catchall(z.coerce.number()),
  (actor, { sessionId, ...weights }) => setWeights(actor, { sessionId, weights }),
);

export const answerSecondLookAction = action(
  z.object({
    sessionId: id,
    exerciseId: id,
    userId: id,
    reply: requiredText("Réponse", MAX_COMMENT_LENGTH),
  }),
  answerSecondLook,
);
