"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { addedMinutes, id } from "@/domain/inputs";
import { unlockCorriges } from "@/server/corriges/unlock-corriges";
import { addMinutes } from "@/server/sessions/add-minutes";
import { closeSession } from "@/server/sessions/close-session";
import { holdRestitution } from "@/server/sessions/hold-restitution";
import { openSession } from "@/server/sessions/open-session";
import { pauseSession } from "@/server/sessions/pause-session";
import { publishGrades } from "@/server/sessions/publish-grades";

const session = z.object({ sessionId: id });

export const openSessionAction = action(session, openSession);
export const pauseSessionAction = action(session.extend({ paused: z.boolean() }), pauseSession);
export const addMinutesAction = action(session.extend({ minutes: addedMinutes }), addMinutes);
export const closeSessionAction = action(session, closeSession);
export const holdRestitutionAction = action(session, holdRestitution);
export const unlockCorrigesAction = action(
  session.extend({ exerciseId: id.optional(), unlocked: z.boolean() }),
  unlockCorriges,
);
export const publishGradesAction = action(
  session.extend({ published: z.boolean() }),
  publishGrades,
);
