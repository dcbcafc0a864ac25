import { headers } from "next/headers";
import type { z } from "zod";
import type { Actor } from "@/domain/accounts";
import type { Action } from "@/domain/action-result";
import { outcomeOf, parseInput, signedOut } from "@/server/outcome";
import { CLIENT_ADDRESS_HEADER } from "@/server/start/headers";
import { currentActor } from "./load";

/** A server action is a public endpoint: this identifies and parses, and the operation authorises. */
export function action<I, T>(
  schema: z.ZodType<I>,
  operation: (actor: Actor, input: I) => Promise<T>,
): Action<T> {
  return (input) =>
    outcomeOf(async () => {
      const actor = await currentActor();
      if (!actor) throw signedOut();
      return operation(actor, parseInput(schema, input));
    });
}

export interface Visitor {
  actor: Actor | null;
  address: string;
}

export async function currentVisitor(): Promise<Visitor> {
  return {
    actor: await currentActor(),
    address: (await headers()).get(CLIENT_ADDRESS_HEADER) ?? "",
  };
}

/** For the ways in, which need no login. */
export function openAction<I, T>(
  schema: z.ZodType<I>,
  operation: (input: I, visitor: Visitor) => Promise<T>,
): Action<T> {
  return (input) =>
    outcomeOf(async () => operation(parseInput(schema, input), await currentVisitor()));
}
