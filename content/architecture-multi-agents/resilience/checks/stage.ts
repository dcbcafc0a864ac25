import type { Answer, Guest, PendingCall } from "@/sandbox/checks";
import { recorder } from "./recorder";
import {
  callsTo,
  lastInstant,
  openings,
  type AgentName,
  type Behaviours,
  type Criterion,
  type Mission,
  type Run,
} from "./run";

/** What tells one suite's scenarios from another's, so that none can be learnt by heart. */
export interface Setting {
  prefix: string;
  seed: number;
  task(number: number): string;
  /** The enrichisseur is the slowest, so that nothing else happens between its attempts. */
  latency: Record<AgentName, number>;
}

export interface Script {
  id: string;
  title: string;
  criterion: Criterion;
  play(stage: Stage): Promise<unknown>;
}

/** Off the whole millisecond, so that no timer of the answer's meets a mission's events by chance. */
const PAUSE_MS = 200.137;
/** Long enough for retries that outlive their mission. */
const AFTERMATH_MS = 21_000;
const COOLDOWN_OVER_MS = 31_050;

/** What a script can do to the answer. */
export class Stage {
  private orchestrator = -1;
  private created = 0;
  private readonly pending = new Map<Mission, PendingCall>();

  constructor(
    readonly guest: Guest,
    readonly run: Run,
    private readonly setting: Setting,
  ) {}

  get lastOpening(): number | undefined {
    return openings(this.run).at(-1);
  }

  async newOrchestrator(): Promise<void> {
    this.orchestrator = this.created++;
    await this.guest.call("$create");
  }

  async useOrchestrator(index: number): Promise<void> {
    this.orchestrator = index;
    await this.guest.call("$select", index);
  }

  /** Starts a mission and leaves it running. */
  launch(behaviours: Behaviours = {}, task?: string): Mission {
    const number = this.run.missions.length + 1;
    const mission: Mission = {
      number,
      orchestrator: this.orchestrator,
      task: task ?? this.setting.task(number),
      behaviours,
      start: this.guest.now,
      calls: [],
      letters: [],
    };
    this.run.missions.push(mission);
    this.pending.set(mission, this.guest.start("$runMission", number, mission.task));
    return mission;
  }

  async finishAll(): Promise<void> {
    for (const [mission, call] of this.pending) {
      await this.guest.finish(call);
      await this.waitUntil(lastInstant(mission));
    }
    this.pending.clear();
  }

  async mission(behaviours?: Behaviours): Promise<Mission> {
    await this.pause();
    const mission = this.launch(behaviours);
    await this.finishAll();
    return mission;
  }

  /** Each on an orchestrator of its own, so that no breaker has a say. */
  async separateMissions(cases: Behaviours[]): Promise<void> {
    for (const [index, behaviours] of cases.entries()) {
      if (index > 0) await this.newOrchestrator();
      const mission = await this.mission(behaviours);
      if (!mission.result) await this.guest.advance(AFTERMATH_MS);
    }
  }

  pause(): Promise<void> {
    return this.guest.advance(PAUSE_MS);
  }

  async waitUntil(at: number): Promise<void> {
    if (at > this.guest.now) await this.guest.advance(at - this.guest.now);
  }

  waitForCooldown(): Promise<void> {
    return this.waitUntil((this.lastOpening ?? 0) + COOLDOWN_OVER_MS - PAUSE_MS);
  }
}

function emptyRun({ id, title, criterion }: Script, { prefix }: Setting): Run {
  const scenario = { id: prefix + id, title, console: [], problems: [] };
  return { scenario, criterion, origin: 0, missions: [], logs: [], states: [] };
}

/** Top-level code may have run the demo, and left failures in a breaker that it wrongly shares. */
async function forgetTopLevelRun(stage: Stage): Promise<void> {
  await stage.guest.advance(COOLDOWN_OVER_MS);
  await stage.newOrchestrator();
  await stage.mission();
  Object.assign(stage.run, { missions: [], logs: [], states: stage.run.states.slice(-1) });
}

/** Such a breaker would hide the retries, and so cost a second criterion. */
function opensBeforeThirdCall(run: Run): boolean {
  const [openedAt = -1] = openings(run);
  const calls = run.missions.flatMap((mission) => callsTo(mission));
  return [1, 2].includes(calls.filter(({ end }) => end <= openedAt).length);
}

export async function perform(answer: Answer, setting: Setting, script: Script): Promise<Run> {
  const run = emptyRun(script, setting);
  let guest: Guest | undefined;
  const host = recorder(
    run,
    () => guest?.now ?? 0,
    setting.latency,
    () => {
      if (script.criterion === "retry" && opensBeforeThirdCall(run)) guest?.leap(COOLDOWN_OVER_MS);
    },
  );

  const { scenario, stopped } = await answer.play(
    { ...run.scenario, host, seed: setting.seed },
    async (loaded) => {
      guest = loaded;
      const stage = new Stage(guest, run, setting);
      if (guest.now > 0) await forgetTopLevelRun(stage);
      run.origin = guest.now;
      await stage.newOrchestrator();
      await script.play(stage);
      await guest.advance(AFTERMATH_MS);
    },
  );
  return Object.assign(run, { scenario, stopped });
}
