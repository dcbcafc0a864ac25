import fs from "node:fs";
import { createRequire } from "node:module";
import { setImmediate as drainJobs } from "node:timers/promises";
import visible from "@/content/architecture-multi-agents/resilience/checks";
import hidden from "@/content/architecture-multi-agents/resilience/private/checks";
import type {
  Answer,
  Guest,
  GuestLibrary,
  HostFunctions,
  Outcome,
  PendingCall,
} from "@/sandbox/checks";
import { Clock, EPOCH } from "@/sandbox/clock";
import { installRandom } from "@/sandbox/guest/random";
import { scoreOf } from "@/sandbox/score";

// The rival: one process for one answer, on V8 with fake timers and no sandbox, running the same
// scenarios. It prints the score. `file` is TypeScript, or the CommonJS that tsc made of it.

const [, , file = ""] = process.argv;
const text = fs.readFileSync(file, "utf8");
const stripTypes = (): string => {
  const { transform } = createRequire(process.cwd() + "/")(
    "./sucrase.cjs",
  ) as typeof import("sucrase");
  return transform(text, { transforms: ["typescript", "imports"] }).code;
};
const AsyncFunction = (async () => {}).constructor as FunctionConstructor;
const load = new AsyncFunction("exports", "require", file.endsWith(".ts") ? stripTypes() : text);
const print = console.log;

let clock = new Clock();
const callbacks = new Map<number, () => void>();
const schedule =
  (repeats: boolean) =>
  (callback: (...args: unknown[]) => void, ms = 0, ...args: unknown[]): number => {
    callbacks.set(callbacks.size + 1, () => callback(...args));
    clock.set(callbacks.size, ms, repeats);
    return callbacks.size;
  };
const now = (): number => EPOCH + Math.floor(clock.now + clock.lead);
Object.defineProperty(globalThis, "crypto", { writable: true, value: undefined });
Object.assign(globalThis, {
  setTimeout: schedule(false),
  setInterval: schedule(true),
  clearTimeout: (id: number) => clock.clear(id),
  performance: { now: () => clock.now },
  console: { log() {}, table() {} },
  Date: class extends Date {
    static override now = now;
    constructor(at = now()) {
      super(at);
    }
  },
});
const { seed } = installRandom() as { seed: (value: number) => void };

function guestOf({ drivers, onIdle }: GuestLibrary, exports: HostFunctions): Guest {
  async function runUntil(isDone: () => boolean, limit: number): Promise<void> {
    for (;;) {
      await drainJobs();
      onIdle?.();
      const timer = isDone() ? undefined : clock.next(limit);
      if (!timer) return;
      callbacks.get(timer.id)?.();
    }
  }
  const guest: Guest = {
    get now() {
      return clock.now;
    },
    start<Value>(name: string, ...args: unknown[]) {
      const call: PendingCall<Value> = {};
      new Promise<Value>((resolve) => resolve((drivers?.[name] ?? exports[name])?.(...args))).then(
        (value) => (call.outcome = { ok: true, value }),
        (error: unknown) =>
          (call.outcome = { ok: false, problem: { kind: "error", message: String(error) } }),
      );
      return call;
    },
    async finish<Value>(call: PendingCall<Value>) {
      await runUntil(() => call.outcome !== undefined, Infinity);
      return call.outcome as Outcome<Value>;
    },
    call: (name, ...args) => guest.finish(guest.start(name, ...args)),
    leap: (ms) => clock.leap(ms),
    async advance(ms) {
      const target = clock.now + ms;
      await runUntil(() => false, target);
      clock.now = target;
      onIdle?.();
    },
  };
  return guest;
}

const answer: Answer = {
  loading: { console: [], problems: [] },
  async play({ id, title, host = {}, seed: chosen = 1 }, script) {
    clock = new Clock();
    const exports = {};
    const library = visible.library({
      host: (name, ...args) => host[name]?.(...args),
      answer: () => exports,
      schedule: schedule(false),
      refuse(message) {
        throw new Error(message);
      },
    });
    const guest = guestOf(
      {
        ...library,
        drivers: {
          ...library.drivers,
          $load: () => load(exports, (name: string) => library.modules[name]),
        },
      },
      exports,
    );
    await guest.call("$load");
    seed(chosen);
    return { scenario: { id, title, console: [], problems: [] }, value: await script(guest) };
  },
};

async function main(): Promise<void> {
  const checks = [...(await visible.run(answer)).checks, ...(await hidden.run(answer)).checks];
  print(scoreOf(hidden.awards, checks).reduce((sum, { score }) => sum + score, 0));
}

void main();
