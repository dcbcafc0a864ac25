"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { id } from "@/domain/inputs";
import { sessionPlanSchema } from "@/domain/session-plan";
import { archiveSession } from "@/server/sessions/archive-session";
import { createSession } from "@/server/sessions/create-session";
import { editSession } from "@/server/sessions/edit-session";

export const createSessionAction = action(sessionPlanSchema, createSession);
export const editSessionAction = action(sessionPlanSchema.extend({ sessionId: id }), editSession);
export const archiveSessionAction = action(
  z.object({ sessionId: id, archived: z.boolean() }),
  archiveSession,
);
