import { z } from "zod";
import { checkbox, id, requiredText, text, wholeNumber } from "./inputs";

/** A class session as an admin types it. Times are wall-clock times in `timeZone`. */
export const sessionPlanSchema = z.object({
  title: requiredText("Titre", 120),
  moduleId: id,
  // A form sends one ticked box as a string, and several as a list.
  instructorIds: z.preprocess(
    (ids) => [ids ?? []].flat(),
    z.array(id).min(1, "Choisissez au moins un enseignant."),
  ),
  startsAt: requiredText("Début", 20),
  durationMinutes: wholeNumber("Durée", 1, 20_160),
  restitutionAt: text("Restitution", 20).default(""),
  timeZone: requiredText("Fuseau horaire", 60),
  inPairs: checkbox,
  scheduled: checkbox,
});

export type SessionPlan = z.infer<typeof sessionPlanSchema>;
