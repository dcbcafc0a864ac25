import {
  BaseLlm,
  type BaseLlmConnection,
  type Event,
  InMemorySessionService,
  LlmAgent,
  type LlmRequest,
  type LlmResponse,
  Runner,
  setLogger,
} from "@google/adk";
import { type ModelReply, TRANSFER_TOOL } from "@/domain/agents/model";
import type { AgentNode, HistoryEvent } from "@/domain/agents/trace";
import { type Prompt, promptOf } from "./adk-prompt";

// ADK would write students' messages to the standard output.
setLogger(null);

type Ask = (agent: AgentNode, prompt: Prompt) => ModelReply;

class AskingLlm extends BaseLlm {
  readonly #ask: (prompt: Prompt) => ModelReply;

  constructor(ask: (prompt: Prompt) => ModelReply) {
    super({ model: "pupitre" });
    this.#ask = ask;
  }

  async *generateContentAsync(request: LlmRequest): AsyncGenerator<LlmResponse, void> {
    const { text, transferTo, error } = this.#ask(promptOf(request));
    if (error) {
      yield { errorCode: "MODEL_FAILED", errorMessage: error };
      return;
    }
    const call = { functionCall: { name: TRANSFER_TOOL, args: { agentName: transferTo } } };
    const parts = [...(text ? [{ text }] : []), ...(transferTo ? [call] : [])];
    yield { content: { role: "model", parts } };
  }

  connect(): Promise<BaseLlmConnection> {
    return Promise.reject(new Error("Live connections are not offered"));
  }
}

function toAdkAgent(agent: AgentNode, ask: Ask): LlmAgent {
  return new LlmAgent({
    name: agent.name,
    description: agent.description,
    // In a plain string, ADK would take « {nom} » for a session variable.
    instruction: () => agent.instruction,
    model: new AskingLlm((prompt) => ask(agent, prompt)),
    subAgents: agent.subAgents.map((subAgent) => toAdkAgent(subAgent, ask)),
  });
}

function historyEventOf({ author, content, actions }: Event): HistoryEvent[] {
  const parts = content?.parts ?? [];
  if (!author || parts.length === 0) return [];
  const text = parts.flatMap((part) => part.text ?? []).join("");
  const toolCall = parts.find((part) => part.functionCall)?.functionCall?.name;
  const transferTo = parts.some((part) => part.functionResponse) && actions.transferToAgent;
  return [
    {
      author,
      ...(text ? { text } : {}),
      ...(toolCall ? { toolCall } : {}),
      ...(transferTo ? { transferTo } : {}),
    },
  ];
}

const KEY = { appName: "pupitre", userId: "student", sessionId: "conversation" };

/** One conversation, as ADK runs and remembers it. */
export class AdkSession {
  readonly #sessions = new InMemorySessionService();
  readonly #runner: Runner;

  constructor(root: AgentNode, ask: Ask) {
    const agent = toAdkAgent(root, ask);
    this.#runner = new Runner({ appName: KEY.appName, agent, sessionService: this.#sessions });
  }

  /** Resolves to ADK's error message, when the turn ended on one. */
  async send(text: string): Promise<string | undefined> {
    await this.#sessions.getOrCreateSession(KEY);
    const newMessage = { role: "user", parts: [{ text }] };
    let error: string | undefined;
    for await (const event of this.#runner.runAsync({ ...KEY, newMessage })) {
      error ??= event.errorMessage;
    }
    return error;
  }

  async history(): Promise<HistoryEvent[]> {
    const session = await this.#sessions.getSession(KEY);
    return session?.events.flatMap(historyEventOf) ?? [];
  }
}
