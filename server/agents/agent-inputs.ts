import { z } from "zod";
import { AGENT_LIMITS, DEFAULT_TIMEOUT_SECONDS, MAX_TIMEOUT_SECONDS } from "@/domain/agents/limits";

const { textLength, nameLength } = AGENT_LIMITS;

function text(what: string): z.ZodString {
  return z
    .string(`${what} doit être une chaîne de caractères.`)
    .max(textLength, `${what} dépasse ${textLength} caractères.`);
}

export const agentSpec = z.object(
  {
    name: text("Le nom de l’agent (name)")
      .max(nameLength, `Le nom d’un agent tient en ${nameLength} caractères.`)
      // ADK's own rule for names.
      .regex(/^[\p{ID_Start}$_][\p{ID_Continue}$_-]*$/u, {
        error: ({ input }) =>
          `« ${input} » n’est pas un nom d’agent valide : commencez par une lettre, puis n’utilisez que des lettres, des chiffres, « _ » et « - ».`,
      })
      .refine((name) => name !== "user", "Le nom « user » est réservé à l’utilisateur."),
    description: text("La description de l’agent (description)"),
    instruction: text("L’instruction de l’agent (instruction)"),
    subAgents: z.array(
      z.int("subAgents ne peut contenir que des agents créés par buildAgent."),
      "subAgents doit être un tableau d’agents.",
    ),
  },
  "buildAgent attend un objet { name, description, instruction }.",
);

const TIMEOUT_RULE = "timeoutSeconds doit être un nombre de secondes positif.";

export const turnInput = z.object({
  message: text("Le message").regex(/\S/, "Le message est vide."),
  timeoutSeconds: z
    .number(TIMEOUT_RULE)
    .min(0, TIMEOUT_RULE)
    .default(DEFAULT_TIMEOUT_SECONDS)
    .transform((seconds) => Math.min(seconds, MAX_TIMEOUT_SECONDS)),
});
