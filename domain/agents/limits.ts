/** For one run of a cell or an answer. */
export const AGENT_LIMITS = {
  agents: 20,
  conversations: 10,
  turns: 30,
  historyReads: 100,
  modelCalls: 60,
  handoffsPerTurn: 10,
  /** Characters in a message, a description or an instruction. */
  textLength: 4000,
  nameLength: 60,
} as const;

export const DEFAULT_TIMEOUT_SECONDS = 120;
export const MAX_TIMEOUT_SECONDS = 300;

/** Calls to a real model, until the admin sets other figures. */
export const DEFAULT_BUDGETS = { callsPerStudent: 100, callsPerSession: 2000 };
