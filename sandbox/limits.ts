/** What one scenario may use. All are counted, never timed, so that one answer gets one report. */
export interface Budget {
  /** In ticks of the engine: 10,000 calls or jumps each. */
  fuel: number;
  /** Without it, all of the instance's memory. */
  memoryBytes?: number;
  jobs: number;
  timers: number;
  hostCalls: number;
  outputCharacters: number;
}

const MEGABYTE = 1024 * 1024;

export const BUDGET: Budget = {
  fuel: 200,
  jobs: 40_000,
  timers: 20_000,
  hostCalls: 10_000,
  outputCharacters: 2_000_000,
};

/** Once a scenario has passed a limit, the next get less, so that a runaway answer ends quickly. */
export const LEAN_BUDGET: Budget = {
  fuel: 6,
  memoryBytes: 2 * MEGABYTE,
  jobs: 3000,
  timers: 1000,
  hostCalls: 800,
  outputCharacters: 100_000,
};

export const MEMORY_BYTES = 32 * MEGABYTE;
export const STACK_BYTES = 128 * 1024;
export const MAX_SOURCE_CHARACTERS = 200_000;
/** The backstop for what counting misses: slow built-ins, and sources that stall the compiler. */
export const WALL_CLOCK_MS = 800;

/** A report keeps the start of a scenario's console. */
export const KEPT_CONSOLE_CHARACTERS = 40_000;
export const KEPT_CONSOLE_LINES = 400;

const MESSAGES = {
  fuel: "Votre code calcule trop longtemps sans s’arrêter : cherchez une boucle sans fin. Le temps est virtuel et n’avance que pendant un « await ».",
  memory:
    "Votre code occupe trop de mémoire : cherchez un tableau ou un texte qui grandit sans fin.",
  stack: "Trop d’appels imbriqués : cherchez une fonction qui s’appelle elle-même sans fin.",
  jobs: "Votre code enchaîne des promesses sans fin : cherchez une boucle asynchrone qui ne s’arrête pas.",
  timers:
    "Votre code enchaîne des attentes sans fin : cherchez une boucle autour de « sleep », ou un minuteur qui se relance.",
  output:
    "Votre code écrit ou appelle l’atelier sans fin : cherchez une boucle autour d’un journal, de la console ou d’un agent.",
  never_settles:
    "Une promesse ne se termine jamais : votre code l’attend, mais plus rien ne peut la résoudre ni la rejeter.",
  source: `Votre code dépasse ${MAX_SOURCE_CHARACTERS.toLocaleString("fr")} caractères.`,
};

export type Limit = keyof typeof MESSAGES;

/** Thrown through the engine's own frames, where the answer cannot catch it. */
export class LimitExceeded extends Error {
  readonly line: number | undefined;

  constructor(limit: Limit, line?: number) {
    super(MESSAGES[limit]);
    this.line = line;
  }
}
