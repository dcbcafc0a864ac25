"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { MAX_COMMENT_LENGTH } from "@/domain/grading/limits";
import { id, requiredText } from "@/domain/inputs";
import { requestSecondLook } from "@/server/second-looks/request-second-look";

export const requestSecondLookAction = action(
  z.object({
    sessionId: id,
    exerciseId: id,
    message: requiredText("Votre demande", MAX_COMMENT_LENGTH),
  }),
  requestSecondLook,
);
