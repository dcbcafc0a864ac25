import type { GuestLibrary, GuestTools } from "@/sandbox/checks";
import type { Agent, AgentName, DeadLetter, Environment, Orchestrator } from "../atelier";
import type { Fault } from "./run";

/** What the host tells a stub to do: wait, then return a content or throw. */
export type Order = [delay: number, content: string, fault?: Thrown];
type Thrown = Omit<Fault, "label" | "retryable">;

/** « atelier », and stubs that hold no script: the host decides and records each call. */
export function library({ host, schedule, refuse, answer }: GuestTools): GuestLibrary {
  const NativePromise = Promise;
  const NativeError = Error;

  const orchestrators: Orchestrator[] = [];
  let current = -1;
  let lastState: unknown;
  let watching = true;
  let reading = false;

  class AgentError extends Error {
    readonly code: string;

    constructor(code: string, message: string = code) {
      super(message);
      this.name = "AgentError";
      this.code = code;
    }
  }

  const sleep = (ms: number): Promise<void> => new NativePromise((done) => schedule(done, ms));

  /** Objects stay behind: they could be cyclic, or lie through `toJSON`. */
  const plain = (value: unknown): unknown =>
    typeof value === "string" || typeof value === "number" || typeof value === "boolean"
      ? value
      : null;

  function thrownBy({ as, code, message, value }: Thrown): unknown {
    if (as === "AgentError") return new AgentError(code as string, message);
    return as === "Error" ? Object.assign(new NativeError(message), code && { code }) : value;
  }

  const stub = (agent: AgentName): Agent => ({
    run(task) {
      if (agent === "enrichisseur") watching = true;
      const order = host<Order>("call", agent, plain(task));
      const fault = order[2];
      // Made now, while the stack still holds the answer's line.
      const thrown = fault && thrownBy(fault);
      if (fault?.atOnce) throw thrown;
      return new NativePromise((resolve, reject) => {
        schedule(() => (fault ? reject(thrown) : resolve({ agent, content: order[1] })), order[0]);
      });
    },
  });

  const environment = (): Environment => ({
    agents: {
      analyste: stub("analyste"),
      enrichisseur: stub("enrichisseur"),
      redacteurNotes: stub("redacteurNotes"),
    },
    log(line: unknown) {
      // A line that our own reading of the state provokes belongs to no mission.
      if (!reading) host("log", String(line));
    },
    deadLetter(entry?: Partial<DeadLetter>) {
      const { task, agent, correlationId, attempts, lastError, checkpointRef } = entry ?? {};
      host(
        "letter",
        ...[task, agent, correlationId, attempts, lastError, checkpointRef].map(plain),
      );
    },
  });

  function create(): void {
    const { createOrchestrator } = answer();
    if (typeof createOrchestrator !== "function") {
      return refuse("Votre code doit exporter une fonction « createOrchestrator ».");
    }
    const created = createOrchestrator(environment()) as Orchestrator | undefined;
    if (typeof created?.runMission !== "function") {
      return refuse(
        "« createOrchestrator » doit renvoyer un objet doté d’une méthode « runMission ».",
      );
    }
    current = orchestrators.push(created) - 1;
  }

  async function runMission(number: number, task: string): Promise<void> {
    try {
      const result = await orchestrators[current]?.runMission(task);
      const fields = [result?.correlationId, result?.complete, result?.warning];
      for (const [key, section] of Object.entries(result?.sections ?? {})) {
        if (section) fields.push(key, section.agent, section.content);
      }
      host("resolved", number, ...fields.map(plain));
    } catch (error) {
      host("rejected", number);
      throw error;
    } finally {
      watching = true;
    }
  }

  function onIdle(): void {
    if (!watching || current < 0) return;
    let state: unknown = null;
    reading = true;
    try {
      state = orchestrators[current]?.circuitState();
    } catch {
      // The breaker's checks say that it gave no state.
    }
    reading = false;
    if (state !== lastState) host("state", plain((lastState = state)));
  }

  return {
    modules: { atelier: { AgentError, sleep } },
    onIdle,
    drivers: {
      $create: create,
      $runMission: runMission,
      $select: (index: number) => void (current = index),
      $lookAway: () => void (watching = false),
      async $replay() {
        const orchestrator = orchestrators[current];
        if (typeof orchestrator?.replayDeadLetters !== "function") return false;
        await orchestrator.replayDeadLetters();
        return true;
      },
    },
  };
}
