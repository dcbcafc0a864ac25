import type { RuntimeTools } from "./runtime";

/** The usual timers, on the host's virtual clock. */
export function installTimers({ host, schedule, cancel, describe }: RuntimeTools): void {
  const { apply } = Reflect;
  const { now } = Date;
  const origin = now();

  function guard(callback: () => unknown, args: unknown[] = []): void {
    try {
      $watch(apply(callback, undefined, args));
    } catch (error) {
      host("$uncaught", describe(error));
    }
  }

  /** As in Node, a timer is an object that can be `unref`ed. It also passes for a browser's number. */
  const handle = {
    id: 0,
    ref() {
      return this;
    },
    unref() {
      return this;
    },
    valueOf() {
      return this.id;
    },
  };

  const setter =
    (repeats: boolean) =>
    (callback: () => unknown, ms = 0, ...args: unknown[]) => {
      if (typeof callback !== "function") throw new TypeError("un minuteur attend une fonction");
      return { __proto__: handle, id: schedule(() => guard(callback, args), ms, repeats) };
    };
  const clear = (timer = 0): void => cancel(+timer);

  Object.assign(globalThis, {
    setTimeout: setter(false),
    setInterval: setter(true),
    setImmediate: (callback: () => unknown) => setter(false)(callback),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
    queueMicrotask: (callback: () => unknown) => void Promise.resolve().then(() => guard(callback)),
    performance: { now: () => now() - origin, timeOrigin: origin },
  });
}
