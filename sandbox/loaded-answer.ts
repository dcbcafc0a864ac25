import type { Problem } from "@/domain/reports/report";
import type { Answer, Guest, Library, Played, ScenarioSetup } from "./checks";
import { Clock } from "./clock";
import { compile } from "./compile/compile";
import type { Engine, Snapshot } from "./engine";
import { EventLoop } from "./event-loop";
import { BUDGET, LEAN_BUDGET, LimitExceeded, type Budget } from "./limits";
import { Output } from "./output";
import { CompileError } from "./problems";
import type { Sandbox, Workshop } from "./sandbox";

/** The problem behind an error that the answer caused. Any other error is thrown again. */
function problemOf(error: unknown): Problem {
  // The host's own stack can run out before the guest's does.
  const overflowed = error instanceof Error && /call stack|too much recursion/i.test(error.message);
  const cause = overflowed ? new LimitExceeded("stack") : error;
  if (cause instanceof CompileError)
    return { kind: "compile", message: cause.message, line: cause.line };
  if (cause instanceof LimitExceeded)
    return { kind: "limit", message: cause.message, line: cause.line };
  throw error;
}

/** One answer, compiled once and played in any number of scenarios. */
export class LoadedAnswer implements Answer {
  readonly loading = new Output();
  /** Why no scenario can run: the answer does not compile, or its top-level code passes a limit. */
  failure: Problem | undefined;
  private readonly sandbox: Sandbox;
  private readonly workshop: Workshop;
  private code = "";
  private loads = 0;
  /** The state after top-level code, unless that code called the host: then each scenario runs it. */
  private loaded: { snapshot: Snapshot; clock: Clock } | undefined;
  private budget: Budget = BUDGET;

  private constructor(sandbox: Sandbox, workshop: Workshop) {
    this.sandbox = sandbox;
    this.workshop = workshop;
  }

  static async from(sandbox: Sandbox, library: Library, source: string): Promise<LoadedAnswer> {
    const answer = new LoadedAnswer(sandbox, await sandbox.offClock(sandbox.workshop(library)));
    try {
      answer.code = compile(source, answer.workshop.moduleNames);
    } catch (error) {
      answer.fail(error);
    }
    return answer;
  }

  async play<Value>(
    setup: ScenarioSetup,
    script: (guest: Guest) => Promise<Value>,
  ): Promise<Played<Value>> {
    const output = new Output();
    const scenario = {
      id: setup.id,
      title: setup.title,
      console: output.console,
      problems: output.problems,
    };
    if (this.failure) return { scenario, stopped: this.failure };

    let started = false;
    try {
      const snapshot = this.loaded?.snapshot ?? this.workshop.snapshot;
      const value = await this.sandbox.withEngine(snapshot, async (engine) => {
        const clock = this.loaded?.clock.copy() ?? (await this.load(engine, setup));
        started = true;
        const guest = this.loop(engine, setup, clock, output);
        if (this.budget.memoryBytes) engine.leaveFree(this.budget.memoryBytes);
        guest.send(["seed", setup.seed ?? 1]);
        const result = await script(guest);
        guest.send(["audit"]);
        return result;
      });
      return { scenario, value };
    } catch (error) {
      if (!started) return { scenario, stopped: this.fail(error) };
      const stopped = problemOf(error);
      output.note(stopped);
      this.budget = LEAN_BUDGET;
      return { scenario, stopped };
    }
  }

  /** Gives the next scenario the whole budget, whatever earlier ones did. */
  renewBudget(): void {
    this.budget = BUDGET;
  }

  private async load(engine: Engine, setup: ScenarioSetup): Promise<Clock> {
    const clock = new Clock();
    const loop = this.loop(engine, setup, clock, this.loads++ === 0 ? this.loading : new Output());
    await loop.load(this.code);
    loop.send(["audit"]);
    if (!loop.bridge.usedHost) this.loaded = { snapshot: engine.capture(), clock: clock.copy() };
    return clock;
  }

  private loop(
    engine: Engine,
    { host = {} }: ScenarioSetup,
    clock: Clock,
    output: Output,
  ): EventLoop {
    return new EventLoop({
      engine,
      host,
      clock,
      output,
      budget: this.budget,
      notifiesIdle: this.workshop.notifiesIdle,
      offClock: (wait) => this.sandbox.offClock(wait),
    });
  }

  private fail(error: unknown): Problem {
    this.failure = problemOf(error);
    this.loading.note(this.failure);
    return this.failure;
  }
}
