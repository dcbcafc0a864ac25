import { Bridge, type BridgeSetup } from "./bridge";
import type { Guest, Outcome, PendingCall } from "./checks";
import { LimitExceeded } from "./limits";
import { ANSWER_FILE } from "./problems";

export interface LoopSetup extends BridgeSetup {
  notifiesIdle: boolean;
  /** Wraps each wait for the host, which no time limit may count. */
  offClock: <Value>(wait: Promise<Value>) => Promise<Value>;
}

/** Top-level code that it does not await, such as a bare `demo()`, gets this long to finish. */
const LOADING_HORIZON_MS = 3_600_000;

const IDLE = 0;

/** Runs the guest's jobs, timers and host replies, always in the same order. */
export class EventLoop implements Guest {
  readonly bridge: Bridge;
  private readonly setup: LoopSetup;

  constructor(setup: LoopSetup) {
    this.setup = setup;
    this.bridge = setup.engine.hooks = new Bridge(setup);
  }

  get now(): number {
    return this.setup.clock.now;
  }

  async load(code: string): Promise<void> {
    const call: PendingCall = {};
    const id = this.bridge.calls.push(call) - 1;
    this.setup.engine.runModule(ANSWER_FILE, code, (started) =>
      JSON.stringify(["loaded", id, started]),
    );
    this.runJobs();
    await this.finish(call);
    const horizon = this.now + LOADING_HORIZON_MS;
    const isOver = (): boolean =>
      this.bridge.awaited.length === 0 && !this.setup.clock.hasTimeoutBy(horizon);
    await this.runUntil(isOver, horizon);
  }

  start<Value>(name: string, ...args: unknown[]): PendingCall<Value> {
    const call: PendingCall<Value> = {};
    this.send(["call", this.bridge.calls.push(call) - 1, name, args]);
    return call;
  }

  async finish<Value>(call: PendingCall<Value>): Promise<Outcome<Value>> {
    await this.runUntil(() => call.outcome !== undefined, Infinity);
    if (!call.outcome) throw new LimitExceeded("never_settles");
    return call.outcome;
  }

  call<Value>(name: string, ...args: unknown[]): Promise<Outcome<Value>> {
    return this.finish(this.start<Value>(name, ...args));
  }

  async advance(ms: number): Promise<void> {
    const target = this.now + Math.max(0, ms);
    await this.runUntil(() => false, target);
    this.setup.clock.now = target;
    this.notifyIdle();
  }

  leap(ms: number): void {
    this.setup.clock.leap(ms);
  }

  /** A command, or the id of a timer to fire. */
  send(message: unknown[] | number): void {
    this.setup.engine.dispatch(typeof message === "number" ? message : JSON.stringify(message));
    this.runJobs();
    this.notifyIdle();
  }

  /** Host replies come first and in the order asked, so that real time never decides anything. */
  private async runUntil(isDone: () => boolean, limit: number): Promise<void> {
    while (!isDone()) {
      const reply = this.bridge.awaited.shift();
      if (reply) {
        this.send(await this.setup.offClock(reply));
        continue;
      }
      const timer = this.setup.clock.next(limit);
      if (!timer) return;
      if (timer.every !== undefined) this.bridge.spend("timers", 1);
      this.send(timer.id);
    }
  }

  private runJobs(): void {
    this.bridge.spend("jobs", this.setup.engine.runJobs(this.bridge.left.jobs + 1));
  }

  private notifyIdle(): void {
    if (!this.setup.notifiesIdle) return;
    this.setup.engine.dispatch(IDLE);
    this.runJobs();
  }
}
