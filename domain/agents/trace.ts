/** The host's own record of what a student's code did with its agents. */
export interface AgentsTrace {
  kind: "agents";
  model: ModelIdentity;
  /** Every tree that was declared, by its root, whether or not it was spoken to. */
  trees: AgentNode[];
  conversations: ConversationRecord[];
  /** Each call of `history()`, with how many turns every conversation had played by then. */
  historyReads: { conversation: number; turnsPlayed: number[] }[];
}

export interface ModelIdentity {
  name: string;
  simulated: boolean;
}

export interface AgentNode {
  /** Names are only unique within a tree; this is unique within a run. */
  id: number;
  name: string;
  description: string;
  instruction: string;
  subAgents: AgentNode[];
}

export interface ConversationRecord {
  root: AgentNode;
  turns: TurnRecord[];
}

export interface TurnRecord {
  message: string;
  calls: ModelCall[];
  /** One of the two is set. */
  result?: TurnResult;
  error?: string;
  /** What the turn added to the conversation's history. */
  events: HistoryEvent[];
}

export interface ModelCall {
  agent: string;
  offered: string[];
  /** In characters. `reused` is the start that it shares with the conversation's previous prompt. */
  prompt: { size: number; reused: number };
  text?: string;
  transferTo?: string;
  /** Why the simulated model decided so. */
  reasons?: string[];
}

export interface TurnResult {
  text: string;
  toolCalls: string[];
  agentHands: string[];
  handoffs: [from: string, to: string][];
  finalAgent: string;
}

export interface HistoryEvent {
  author: string;
  text?: string;
  toolCall?: string;
  transferTo?: string;
}
