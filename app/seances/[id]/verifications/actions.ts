"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { id } from "@/domain/inputs";
import { acceptRerun } from "@/server/checks/accept-rerun";
import { previewRerun } from "@/server/checks/preview-rerun";

const exercise = z.object({ sessionId: id, exerciseId: id });

export const previewRerunAction = action(exercise, previewRerun);
export const acceptRerunAction = action(exercise.extend({ checksHash: id }), acceptRerun);
