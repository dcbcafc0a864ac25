export type RefusalCode =
  | "unauthenticated"
  | "forbidden"
  | "invalid"
  | "conflict"
  | "too_large"
  | "too_many";

/** An operation says no. The message is French, and is shown to the user as it is. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Not `instanceof`: the site and the start-up code each have their own copy of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}
