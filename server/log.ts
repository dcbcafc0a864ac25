import pino from "pino";
import { singleton } from "./singleton";

/** A database error may quote the values of its query, so only its kind and place are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const quotesValues = /^(Prisma|DriverAdapter|SyntaxError)/.test(error.name);
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: quotesValues ? undefined : error.message,
    stack: error.stack?.split("\n").filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line)),
  };
}

/** JSON lines on standard error. Log ids, never an answer, an address or a secret. */
export const log = singleton("log", () =>
  pino(
    { serializers: { err: describeError }, timestamp: pino.stdTimeFunctions.isoTime },
    pino.destination({ fd: 2, sync: true }),
  ),
);
