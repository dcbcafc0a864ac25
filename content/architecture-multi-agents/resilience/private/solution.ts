import { AgentError, sleep } from "atelier";
import type {
  Agent,
  AgentName,
  AgentResult,
  CircuitState,
  DeadLetter,
  Environment,
  ErrorCode,
  MissionResult,
  Orchestrator,
} from "atelier";

const AGENTS: AgentName[] = ["analyste", "enrichisseur", "redacteurNotes"];
const MAX_ATTEMPTS = 3;
const BASE_DELAY_MS = 500;
const FAILURE_THRESHOLD = 5;
const COOLDOWN_MS = 30_000;

// 1. Classer et réessayer

// Ces erreurs tiennent à l’état du service, qui change avec le temps. Les autres tiennent à la
// demande, ou à un bogue : le même appel échouerait de la même façon.
const RETRYABLE: ErrorCode[] = ["timeout", "rate_limit", "unavailable"];

function isRetryable(error: unknown): boolean {
  return error instanceof AgentError && RETRYABLE.includes(error.code);
}

// L’appel à l’enrichisseur ne fait que lire : il est idempotent, on peut le rejouer sans danger.
// Un appel qui créerait quelque chose exigerait une clé d’idempotence, car après un timeout nul
// ne sait si le premier essai a pris effet.
async function withRetry<T>(action: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await action();
    } catch (error) {
      // On sort avant de dormir : aucune attente ne suit la dernière tentative.
      if (attempt === MAX_ATTEMPTS || !isRetryable(error)) throw error;
      // Le délai double à chaque échec, et le jitter évite que les missions reviennent ensemble.
      await sleep(BASE_DELAY_MS * 2 ** (attempt - 1) * (0.75 + Math.random() / 2));
    }
  }
}

// 2. Le circuit breaker

class CircuitBreaker {
  private failures = 0;
  private openedAt: number | undefined;
  private probing = false;

  // closed : tout passe. open : rien ne passe. half_open : une seule sonde passe.
  get state(): CircuitState {
    if (this.openedAt === undefined) return "closed";
    return Date.now() - this.openedAt < COOLDOWN_MS ? "open" : "half_open";
  }

  async call<T>(action: () => Promise<T>): Promise<T> {
    // Ce refus n’est pas une AgentError : il n’est donc pas réessayé.
    if (this.state === "open" || this.probing) throw new Error("circuit ouvert");
    const isProbe = this.state === "half_open";
    this.probing = isProbe;
    // Un appel parti avant l’ouverture, et qui finit après, ne change plus l’état du circuit.
    const decides = () => isProbe || this.state === "closed";
    try {
      const result = await action();
      if (decides()) this.close();
      return result;
    } catch (error) {
      // Une erreur fatale ne dit rien de la santé du service ; une sonde en échec rouvre toujours.
      if (isRetryable(error)) this.failures++;
      if (isProbe || (decides() && this.failures >= FAILURE_THRESHOLD)) this.openedAt = Date.now();
      throw error;
    } finally {
      if (isProbe) this.probing = false;
    }
  }

  private close(): void {
    this.failures = 0;
    this.openedAt = undefined;
  }
}

// 3 et 4. Dégrader avec grâce, et garder la trace des échecs

interface Checkpoint {
  correlationId: string;
  task: string;
  sections: MissionResult["sections"];
}

function describe(error: unknown): string {
  if (error instanceof AgentError) return `${error.code} (${error.message})`;
  if (error instanceof Error) return error.message;
  return typeof error === "string" ? error : "erreur inconnue";
}

function merge({ correlationId, sections }: Checkpoint): MissionResult {
  const missing = AGENTS.filter((agent) => !sections[agent]);
  if (missing.length === 0) return { correlationId, complete: true, sections };
  const warning = `Résultat partiel, sans : ${missing.join(", ")}.`;
  return { correlationId, complete: false, sections, warning };
}

export function createOrchestrator(env: Environment): Required<Orchestrator> {
  const breaker = new CircuitBreaker();
  // L’extension : le checkpoint JSON de chaque mission inachevée, par référence.
  const checkpoints = new Map<string, string>();

  // Ne rejette jamais : un échec devient une dead letter, et une section absente.
  async function runSubTask(agent: AgentName, mission: Checkpoint, checkpointRef: string) {
    const { correlationId, task } = mission;
    const log = (line: string) => env.log(`[${correlationId}] ${agent} : ${line}`);
    let attempts = 0;

    async function call(): Promise<AgentResult> {
      // Compté ici, au plus près de l’agent : une tentative refusée n’est pas un appel.
      attempts++;
      try {
        return await env.agents[agent].run(task);
      } catch (error) {
        log(`appel ${attempts} en échec, ${describe(error)}`);
        throw error;
      }
    }

    try {
      // Le breaker est dans le retry : chaque tentative compte pour un échec, et un circuit ouvert
      // fait échouer la tentative aussitôt. Le service est ainsi soulagé dès le 5e appel.
      const isGuarded = agent === "enrichisseur";
      mission.sections[agent] = await (isGuarded ? withRetry(() => breaker.call(call)) : call());
    } catch (error) {
      const lastError = describe(error);
      log(`abandon, ${lastError}`);
      env.deadLetter({ task, agent, correlationId, attempts, lastError, checkpointRef });
    }
  }

  // N’appelle que les agents dont la section manque : tous pour une mission neuve.
  async function resume(mission: Checkpoint): Promise<MissionResult> {
    const checkpointRef = `checkpoints/${mission.correlationId}.json`;
    const missing = AGENTS.filter((agent) => !mission.sections[agent]);
    await Promise.all(missing.map((agent) => runSubTask(agent, mission, checkpointRef)));

    const result = merge(mission);
    if (result.complete) checkpoints.delete(checkpointRef);
    else checkpoints.set(checkpointRef, JSON.stringify(mission));
    env.log(`[${mission.correlationId}] mission ${result.complete ? "complète" : "dégradée"}`);
    return result;
  }

  return {
    runMission: (task) => resume({ correlationId: crypto.randomUUID(), task, sections: {} }),
    circuitState: () => breaker.state,
    async replayDeadLetters() {
      for (const json of Array.from(checkpoints.values())) await resume(JSON.parse(json));
    },
  };
}

// La démonstration

class FlakyAgent implements Agent {
  constructor(
    private readonly name: AgentName,
    public failureRate: number,
  ) {}

  async run(task: string): Promise<AgentResult> {
    await sleep(100);
    if (Math.random() < this.failureRate) throw new AgentError("timeout", "pas de réponse");
    return { agent: this.name, content: `${this.name} : ${task}` };
  }
}

interface Bilan {
  complete: number;
  degraded: number;
  deadLetters: number;
  circuitOpenings: number;
}

export async function demo(): Promise<Bilan> {
  const enrichisseur = new FlakyAgent("enrichisseur", 0.4);
  const deadLetters: DeadLetter[] = [];
  const orchestrator = createOrchestrator({
    agents: {
      analyste: new FlakyAgent("analyste", 0),
      enrichisseur,
      redacteurNotes: new FlakyAgent("redacteurNotes", 0),
    },
    log: () => {},
    deadLetter: (entry) => deadLetters.push(entry),
  });

  const bilan = { complete: 0, degraded: 0, deadLetters: 0, circuitOpenings: 0 };
  for (let number = 1; number <= 20; number++) {
    const wasOpen = orchestrator.circuitState() === "open";
    const result = await orchestrator.runMission(`dossier ${number}`);
    bilan[result.complete ? "complete" : "degraded"]++;
    if (!wasOpen && orchestrator.circuitState() === "open") bilan.circuitOpenings++;
  }
  bilan.deadLetters = deadLetters.length;
  console.table(bilan);

  // L’extension : l’agent est réparé, le cooldown passe, et les missions repartent de leur checkpoint.
  enrichisseur.failureRate = 0;
  await sleep(COOLDOWN_MS);
  await orchestrator.replayDeadLetters();
  const left = deadLetters.length - bilan.deadLetters;
  console.log(`Dead letters rejouées : ${bilan.deadLetters}. Encore en échec : ${left}.`);
  return bilan;
}
