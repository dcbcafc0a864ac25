import type { ModelIdentity } from "./trace";

export const TRANSFER_TOOL = "transfer_to_agent";

export interface AgentCard {
  name: string;
  description: string;
}

export type PromptMessage =
  | { role: "user"; text: string }
  | { role: "assistant"; text: string; transferTo?: string }
  | { role: "tool"; text: string };

/** What ADK asks of a model, as plain data that can cross from a worker. */
export interface ModelRequest {
  system: string;
  messages: PromptMessage[];
  /** Absent when the agent has no target. */
  transferTool?: { description: string };
  agent: AgentCard & { instruction: string };
  targets: AgentCard[];
  turn: {
    message: string;
    /** The agents that have held the hand so far, and whether each said anything. */
    earlier: { agent: string; spoke: boolean }[];
    remainingMs: number;
  };
}

export interface ModelReply {
  durationMs: number;
  text?: string;
  transferTo?: string;
  reasons?: string[];
  /** In French, for the student: the call failed. */
  error?: string;
}

export interface Model extends ModelIdentity {
  reply(request: ModelRequest): ModelReply;
}
