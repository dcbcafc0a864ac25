import { RateLimiterMemory } from "rate-limiter-flexible";
import type { ActionResult } from "@/domain/action-result";
import type { RequestName } from "@/domain/live/protocol";
import { Refusal } from "@/domain/refusal";
import { outcomeOf, parseInput, signedOut } from "../outcome";
import type { Caller } from "./caller";
import { REQUESTS } from "./requests";

/** For one person, in ten seconds. Fast typing sends about fifty. */
export const MAX_REQUESTS = 500;
const limiter = new RateLimiterMemory({ points: MAX_REQUESTS, duration: 10 });

export function answerRequest(
  caller: Caller,
  name: string,
  input: unknown,
): Promise<ActionResult<unknown>> {
  return outcomeOf(async () => {
    if (caller.login.expiresAt <= Date.now()) throw signedOut();
    await limiter.consume(caller.actor.id).catch(() => {
      throw new Refusal("too_many", "Trop de demandes à la fois. Patientez quelques secondes.");
    });
    if (!Object.hasOwn(REQUESTS, name)) throw new Refusal("invalid", "Demande inconnue.");
    return run(caller, name as RequestName, input);
  });
}

function run<Name extends RequestName>(
  caller: Caller,
  name: Name,
  input: unknown,
): Promise<unknown> {
  const handler = REQUESTS[name];
  return handler.run(caller, parseInput(handler.input, input));
}
