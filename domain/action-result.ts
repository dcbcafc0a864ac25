import type { RefusalCode } from "./refusal";

export type ActionResult<T = void> =
  | { ok: true; data: T }
  | { ok: false; code: RefusalCode | "failed"; message: string };

/** A server action as a component receives it. The server parses the input, whatever it is. */
export type Action<T = unknown> = (input: unknown) => Promise<ActionResult<T>>;
