"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { id } from "@/domain/inputs";
import { concludeRestitution } from "@/server/restitution/conclude-restitution";
import { revealCorrige } from "@/server/restitution/reveal-corrige";
import { startRestitution } from "@/server/restitution/start-restitution";

const session = z.object({ sessionId: id });
const projection = session.extend({ confirmed: z.boolean() });

export const startRestitutionAction = action(projection, startRestitution);
export const revealCorrigeAction = action(projection.extend({ exerciseId: id }), revealCorrige);
export const concludeRestitutionAction = action(session, concludeRestitution);
