import { z } from "zod";
import type { ActionResult } from "@/domain/action-result";
import { isRefusal, Refusal } from "@/domain/refusal";
import { log } from "./log";

const french = z.locales.fr().localeError;

export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input, { error: french });
  if (!result.success)
    throw new Refusal("invalid", result.error.issues[0]?.message ?? "Saisie incorrecte.");
  return result.data;
}

export function signedOut(): Refusal {
  return new Refusal("unauthenticated", "Votre connexion a expiré. Reconnectez-vous.");
}

/** A refusal keeps its message. Any other error is logged, and tells the caller nothing. */
export async function outcomeOf<T>(work: () => T | Promise<T>): Promise<ActionResult<T>> {
  try {
    return { ok: true, data: await work() };
  } catch (err) {
    if (isRefusal(err)) return { ok: false, code: err.code, message: err.message };
    log.error({ err }, "operation failed");
    return {
      ok: false,
      code: "failed",
      message: "Le serveur n’a pas pu terminer cette opération. Réessayez.",
    };
  }
}
