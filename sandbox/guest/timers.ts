import type { Commands, RuntimeTools } from "./runtime";

/** Timers on the host's virtual clock. */
export function installTimers({ host, describe }: RuntimeTools): Commands {
  const { apply } = Reflect;
  const { now } = Date;
  const origin = now();
  const callbacks: Record<number, () => unknown> = Object.create(null);
  let lastId = 0;

  function guard(callback: () => unknown): void {
    try {
      $watch(callback());
    } catch (error) {
      host("$uncaught", describe(error));
    }
  }

  /** As in Node: an object that can be `unref`ed. It also passes for the number of a browser. */
  class Timer {
    readonly id = ++lastId;
    ref(): this {
      return this;
    }
    unref(): this {
      return this;
    }
    valueOf(): number {
      return this.id;
    }
  }

  const schedule =
    (repeats: boolean) =>
    (callback: () => unknown, ms?: number, ...args: unknown[]) => {
      if (typeof callback !== "function") throw new TypeError("un minuteur attend une fonction");
      const timer = new Timer();
      const { id } = timer;
      callbacks[id] = () => {
        if (!repeats) delete callbacks[id];
        return apply(callback, undefined, args);
      };
      host("$timer", id, +(ms ?? 0), repeats);
      return timer;
    };

  function clear(timer?: number): void {
    const id = +(timer ?? 0);
    if (!callbacks[id]) return;
    delete callbacks[id];
    host("$clear", id);
  }

  Object.assign(globalThis, {
    setTimeout: schedule(false),
    setInterval: schedule(true),
    setImmediate: (callback: () => unknown) => schedule(false)(callback),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
    queueMicrotask: (callback: () => unknown) => void Promise.resolve().then(() => guard(callback)),
    performance: { now: () => now() - origin, timeOrigin: origin },
  });

  return {
    fire(id: number) {
      const callback = callbacks[id];
      if (callback) guard(callback);
    },
  };
}
