import type { ConsoleLine, Problem } from "@/domain/reports/report";
import type { HostFunctions, PendingCall } from "./checks";
import { EPOCH, type Clock } from "./clock";
import type { Engine, EngineHooks } from "./engine";
import type { ThrownValue } from "./guest/runtime";
import { LimitExceeded, type Budget, type Limit } from "./limits";
import type { Output } from "./output";
import { errorProblem, lineInStack, loadingError, rejectionProblem } from "./problems";

export interface BridgeSetup {
  engine: Engine;
  clock: Clock;
  budget: Budget;
  host: HostFunctions;
  output: Output;
}

type Counted = Exclude<keyof Budget, "memoryBytes">;

const LIMIT_OF: Record<Counted, Limit> = {
  fuel: "fuel",
  jobs: "jobs",
  timers: "timers",
  hostCalls: "output",
  outputCharacters: "output",
};

const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** The host's end of the bridge: it answers the guest, and counts what the guest uses. */
export class Bridge implements EngineHooks {
  readonly calls: PendingCall[] = [];
  /** Each gives the message that resumes the guest. */
  readonly awaited: Promise<unknown[]>[] = [];
  readonly left: Budget;
  usedHost = false;
  private readonly setup: BridgeSetup;
  private lastPromiseId = 0;
  private passed: Limit | undefined;

  constructor(setup: BridgeSetup) {
    this.setup = setup;
    this.left = { ...setup.budget };
  }

  now(): number {
    return EPOCH + Math.floor(this.setup.clock.now + this.setup.clock.lead);
  }

  setTimer(id: number, ms: number, repeats: boolean): void {
    this.spend("timers", 1);
    this.setup.clock.set(id, ms, repeats);
  }

  tick(): void {
    this.spend("fuel", 1);
  }

  outOfMemory(): never {
    throw new LimitExceeded(this.passed ?? "memory");
  }

  spend(counted: Counted, amount: number): void {
    this.left[counted] -= amount;
    if (this.left[counted] >= 0 || this.passed) return;
    this.passed = LIMIT_OF[counted];
    // The guest replies with its stack, and that reply throws.
    this.setup.engine.dispatch('["locate"]');
    throw new LimitExceeded(this.passed);
  }

  receive(message: string): string | undefined {
    this.spend("outputCharacters", message.length);
    const [name, ...args] = JSON.parse(message) as [string, ...unknown[]];
    if (this.passed) throw new LimitExceeded(this.passed, lineInStack(args[0]));
    this.spend("hostCalls", 1);
    const builtIn = this.builtIns[name];
    if (builtIn) return void builtIn(...args);

    this.usedHost = true;
    try {
      const hostFunction = this.setup.host[name];
      if (!hostFunction) throw new Error(`« ${name} » n’est pas disponible dans ce scénario.`);
      const result: unknown = hostFunction(...args);
      if (result instanceof Promise) return JSON.stringify(["promise", this.follow(result)]);
      return result === undefined ? undefined : JSON.stringify(["value", result]);
    } catch (error) {
      return JSON.stringify(["error", messageOf(error)]);
    }
  }

  private follow(promise: Promise<unknown>): number {
    const id = ++this.lastPromiseId;
    this.awaited.push(
      promise.then(
        (value) => ["resume", id, true, value],
        (error: unknown) => ["resume", id, false, messageOf(error)],
      ),
    );
    return id;
  }

  private problemOf(thrown: ThrownValue): Problem {
    const problem = errorProblem(thrown);
    const overflowed = thrown.name === "InternalError" && thrown.message === "stack overflow";
    if (overflowed) throw new LimitExceeded("stack", problem.line);
    return problem;
  }

  private readonly builtIns: HostFunctions = {
    $clear: (id: number) => this.setup.clock.clear(id),
    $print: (level: ConsoleLine["level"], text: string) => this.setup.output.print(level, text),
    $uncaught: (thrown: ThrownValue) => this.setup.output.note(this.problemOf(thrown)),
    $unhandled: (thrown: ThrownValue, line: unknown) =>
      this.setup.output.note(rejectionProblem(thrown, line)),
    $unlinked(thrown: ThrownValue) {
      throw loadingError(thrown);
    },
    $settle: (id: number, ok: boolean, value: unknown) => {
      const call = this.calls[id];
      if (!call) return;
      call.outcome = ok ? { ok, value } : { ok, problem: this.problemOf(value as ThrownValue) };
      if (!call.outcome.ok) this.setup.output.note(call.outcome.problem);
    },
  };
}
