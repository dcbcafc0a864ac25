import type { GuestLibrary, GuestTools } from "../checks";

export interface ThrownValue {
  name: string;
  message: string;
  stack: string;
}

export interface RuntimeParts {
  setTimer: (id: number, ms: number, repeats: boolean) => void;
  library: (tools: GuestTools) => GuestLibrary;
  inspect: (value: unknown) => string;
  install: ((tools: RuntimeTools) => Commands | void)[];
}

export interface RuntimeTools extends Pick<GuestTools, "host"> {
  /** Gives the id of a timer on the host's clock. */
  schedule: (callback: () => void, ms: number, repeats?: boolean) => number;
  cancel: (id: number) => void;
  inspect: (value: unknown) => string;
  describe: (thrown: unknown) => ThrownValue;
}

export type Commands = Record<string, (...args: never[]) => void>;

/**
 * The guest's end of the bridge. Like all of this folder it runs inside the sandbox, from its own
 * source text, and takes hold of what it needs before the answer can replace it.
 */
export function startRuntime(
  send: (message: string) => string | undefined,
  { setTimer, library, inspect, install }: RuntimeParts,
): (message: string | number, extra?: unknown) => void {
  const { parse, stringify } = JSON;
  const { apply } = Reflect;
  const NativePromise = Promise;
  const NativeError = Error;
  const waiting: Record<number, (ok: boolean, value: unknown) => void> = Object.create(null);
  const timers: Record<number, { callback: () => void; repeats: boolean }> = Object.create(null);
  let lastTimer = 0;
  let exports: Record<string, unknown> | undefined;

  function describe(thrown: unknown): ThrownValue {
    // With no prototype, so that no `toJSON` of the answer's can reshape it.
    const described = { __proto__: null, name: "", message: "?", stack: "" };
    try {
      const isError = thrown instanceof NativeError;
      described.message = `${isError ? thrown.message : inspect(thrown)}`;
      if (isError) described.name = `${thrown.name}`;
      if (isError) described.stack = `${thrown.stack}`;
    } catch {
      // What could be read of it will do.
    }
    return described;
  }

  function host<Result>(name: string, ...args: unknown[]): Result {
    // One argument at a time: a `toJSON` planted on arrays must not rewrite the message.
    let message = `["${name}"`;
    for (let at = 0; at < args.length; at++) message += `,${stringify(args[at]) ?? "null"}`;
    const reply = send(`${message}]`);
    if (reply === undefined) return undefined as Result;
    const parsed = parse(reply) as [kind: "value" | "error" | "promise", value: unknown];
    if (parsed[0] === "value") return parsed[1] as Result;
    // Made now, while the stack still holds the answer's line.
    const error = new NativeError(parsed[1] as string);
    if (parsed[0] === "error") throw error;
    return new NativePromise((resolve, reject) => {
      waiting[parsed[1] as number] = (ok, value) => {
        if (!ok) error.message = value as string;
        return ok ? resolve(value) : reject(error);
      };
    }) as Result;
  }

  function schedule(callback: () => void, ms: number, repeats = false): number {
    timers[++lastTimer] = { callback, repeats };
    setTimer(lastTimer, +ms, repeats);
    return lastTimer;
  }

  function cancel(id: number): void {
    if (!timers[id]) return;
    delete timers[id];
    host("$clear", id);
  }

  function fire(id: number): void {
    const timer = timers[id];
    if (!timer?.repeats) delete timers[id];
    timer?.callback();
  }

  function refuse(message: string): never {
    throw Object.assign(new NativeError(message), { name: "Consigne" });
  }

  async function report(id: number, work: () => unknown): Promise<void> {
    try {
      host("$settle", id, true, await work());
    } catch (error) {
      host("$settle", id, false, describe(error));
    }
  }

  const commands: Commands = Object.create(null);
  for (const part of install)
    Object.assign(commands, part({ host, schedule, cancel, inspect, describe }));
  const { modules, drivers, onIdle } = library({
    host,
    schedule,
    refuse,
    answer: () => exports ?? {},
  });
  const hidden = Object.assign(Object.create(null) as Commands, drivers);

  Object.assign(commands, {
    call(id: number, name: string, args: unknown[]) {
      void report(id, () => {
        const target = hidden[name] ?? exports?.[name];
        if (typeof target === "function") return apply(target, undefined, args);
        return refuse(`Votre code doit exporter une fonction « ${name} ».`);
      });
    },
    loaded(id: number, started: boolean, result: unknown) {
      if (!started && !exports) return host("$unlinked", describe(result));
      void report(id, async () => {
        if (!started) throw result;
        await result;
      });
    },
    resume: (id: number, ok: boolean, value: unknown) => waiting[id]?.(ok, value),

    locate: () => host("$stack", new NativeError().stack),
  });
  Object.defineProperties(globalThis, {
    $modules: { value: modules, configurable: true },
    $adopt: { value: (namespace: Record<string, unknown>) => void (exports ??= namespace) },
  });
  const names = Object.entries(modules).map(([name, module]) => [name, Object.keys(module)]);
  host("$ready", names, onIdle !== undefined);

  // A number is the id of a timer that is due, or 0 when nothing is left to do at this instant.
  return (message, extra) => {
    if (typeof message === "number") return message ? fire(message) : onIdle?.();
    const parsed = parse(message) as [string, never, never, never];
    commands[parsed[0]]?.(parsed[1], parsed[2], parsed[3] ?? (extra as never));
  };
}
