import type { Library } from "./checks";
import { EPOCH } from "./clock";
import { Engine, type Snapshot } from "./engine";
import { installClone } from "./guest/clone";
import { installConsole } from "./guest/console";
import { inspect } from "./guest/inspect";
import { installRandom } from "./guest/random";
import { installRejections } from "./guest/rejections";
import { startRuntime } from "./guest/runtime";
import { installTimers } from "./guest/timers";

/** A library, set up and ready for an answer. */
export interface Workshop {
  snapshot: Snapshot;
  moduleNames: string[];
  notifiesIdle: boolean;
}

const INSTALLERS = [installRejections, installTimers, installRandom, installClone, installConsole];

function bootSource(library: Library): string {
  // Some compilers wrap functions in `__name`, which does not travel with their source.
  return `"use strict"; (send, setTimer) => {
    const __name = (named) => named;
    return (${String(startRuntime)})(send, {
      setTimer,
      library: ${String(library)},
      inspect: ${String(inspect)},
      install: [${INSTALLERS.join()}],
    });
  }`;
}

/** Engines to run answers on. Each run starts from a snapshot, so none sees a trace of another. */
export class Sandbox {
  /** Told when a run starts and stops waiting for its host, so that a wall clock can pause. */
  onWait: (waiting: boolean) => void = () => {};
  private readonly module: WebAssembly.Module;
  private readonly idle: Engine[] = [];
  private readonly workshops = new WeakMap<Library, Promise<Workshop>>();

  /** `module` is QuickJS's compiled WebAssembly. */
  constructor(module: WebAssembly.Module) {
    this.module = module;
  }

  /** An engine that `work` throws out of is dropped: it may have been stopped in mid-call. */
  async withEngine<Value>(
    snapshot: Snapshot,
    work: (engine: Engine) => Promise<Value>,
  ): Promise<Value> {
    const engine = this.idle.pop() ?? (await Engine.create(this.module));
    engine.restore(snapshot);
    const value = await work(engine);
    this.idle.push(engine);
    return value;
  }

  async offClock<Value>(wait: Promise<Value>): Promise<Value> {
    this.onWait(true);
    try {
      return await wait;
    } finally {
      this.onWait(false);
    }
  }

  workshop(library: Library): Promise<Workshop> {
    const workshop = this.workshops.get(library) ?? this.setUp(library);
    this.workshops.set(library, workshop);
    return workshop;
  }

  private async setUp(library: Library): Promise<Workshop> {
    const engine = await Engine.create(this.module);
    let ready = "";
    engine.hooks = {
      ...engine.hooks,
      now: () => EPOCH,
      receive: (message) => void (ready = message),
    };
    engine.boot(bootSource(library));

    const [, modules, notifiesIdle] = JSON.parse(ready) as [string, [string, string[]][], boolean];
    for (const [name, exports] of modules) {
      engine.defineModule(
        name,
        `export const { ${exports.join()} } = $modules[${JSON.stringify(name)}];`,
      );
    }
    engine.defineModule("sandbox", "delete globalThis.$modules;");
    const snapshot = engine.capture();
    this.idle.push(engine);
    return { snapshot, moduleNames: modules.map(([name]) => name), notifiesIdle };
  }
}
