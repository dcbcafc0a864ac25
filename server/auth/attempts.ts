import { RateLimiterMemory } from "rate-limiter-flexible";
import { Refusal } from "@/domain/refusal";
import { singleton } from "../singleton";

/**
 * Only failures count, and a class shares one IP address: the tight limit is on the account, and
 * the address's is beyond what a room of people can mistype.
 */
export const ATTEMPT_LIMITS = {
  account: { points: 10, duration: 5 * 60 },
  address: { points: 300, duration: 60 },
};

type Kind = keyof typeof ATTEMPT_LIMITS;

const limiters = singleton("attempts", () => ({
  account: new RateLimiterMemory(ATTEMPT_LIMITS.account),
  address: new RateLimiterMemory(ATTEMPT_LIMITS.address),
}));

/** Runs an attempt that gives null when it fails. It is charged first, so parallel guesses count too. */
export async function limited<T>(
  kind: Kind,
  key: string,
  attempt: () => Promise<T | null>,
): Promise<T | null> {
  await limiters[kind].consume(key).catch(() => {
    throw new Refusal("too_many", "Trop de tentatives. Réessayez dans quelques minutes.");
  });
  let failed = false;
  try {
    const result = await attempt();
    failed = result === null;
    return result;
  } finally {
    if (!failed) await limiters[kind].reward(key);
  }
}

export async function forgetAttempts(email: string): Promise<void> {
  await limiters.account.delete(email);
}
