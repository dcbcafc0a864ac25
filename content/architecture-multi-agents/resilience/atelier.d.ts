export type AgentName = "analyste" | "enrichisseur" | "redacteurNotes";

export type ErrorCode = "invalid_input" | "policy" | "rate_limit" | "timeout" | "unavailable";

/** L’erreur qu’un agent lève le plus souvent. L’énoncé décrit chaque code. */
export class AgentError extends Error {
  readonly code: ErrorCode;
  constructor(code: ErrorCode, message?: string);
}

export interface AgentResult {
  agent: AgentName;
  content: string;
}

export interface Agent {
  /** Finit toujours, par un succès ou par un échec. */
  run(task: string): Promise<AgentResult>;
}

/** Une sous-tâche définitivement en échec. */
export interface DeadLetter {
  task: string;
  agent: AgentName;
  correlationId: string;
  /** Les appels réellement faits à cet agent pour cette tâche. */
  attempts: number;
  lastError: string;
  checkpointRef: string;
}

export interface Environment {
  agents: Record<AgentName, Agent>;
  /** Écrit une ligne dans le journal. */
  log(line: string): void;
  /** Dépose une entrée dans la file de dead letters. */
  deadLetter(entry: DeadLetter): void;
}

export interface MissionResult {
  correlationId: string;
  complete: boolean;
  sections: Partial<Record<AgentName, AgentResult>>;
  /** Cite chaque agent manquant. */
  warning?: string;
}

export type CircuitState = "closed" | "open" | "half_open";

export interface Orchestrator {
  runMission(task: string): Promise<MissionResult>;
  circuitState(): CircuitState;
  /** Facultatif, pour l’extension : rejoue les sous-tâches en échec. */
  replayDeadLetters?(): Promise<unknown>;
}

/** Attend `ms` millisecondes de temps virtuel. */
export function sleep(ms: number): Promise<void>;
