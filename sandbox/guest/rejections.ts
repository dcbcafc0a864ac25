import type { Commands, RuntimeTools } from "./runtime";

declare global {
  /** Only inside the sandbox. */
  function $watch<Value>(value: Value, line?: number): Value;
}

/**
 * This build of QuickJS tells nobody of an unhandled rejection. The compiler passes the promises
 * that an answer may forget through `$watch`; `await`, `then` and `Promise.all` all read a
 * promise's `constructor`, which shows that someone took care of it.
 */
export function installRejections({ host, describe }: RuntimeTools): Commands {
  const NativePromise = Promise;
  const { defineProperty } = Reflect;
  const forgotten = new Map<Promise<unknown>, number | undefined>();

  function watch<Value>(value: Value, line?: number): Value {
    if (!(value instanceof NativePromise) || Object.hasOwn(value, "constructor")) return value;
    const { constructor } = value;
    const get = (): unknown => (forgotten.delete(value), constructor);
    if (defineProperty(value, "constructor", { get })) forgotten.set(value, line);
    return value;
  }

  const watchEach =
    (callback: (...args: unknown[]) => unknown, line: number) =>
    (...args: unknown[]) =>
      watch(callback(...args), line);

  Object.defineProperties(globalThis, {
    $watch: { value: watch },
    $watchEach: { value: watchEach },
  });

  return {
    audit() {
      for (const [promise, line] of forgotten) {
        promise.catch((error: unknown) => host("$unhandled", describe(error), line));
      }
    },
  };
}
