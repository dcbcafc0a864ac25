import { AGENT_LIMITS } from "@/domain/agents/limits";
import type { Model, ModelReply, ModelRequest } from "@/domain/agents/model";
import type {
  AgentNode,
  ConversationRecord,
  HistoryEvent,
  ModelCall,
  TurnRecord,
  TurnResult,
} from "@/domain/agents/trace";
import { targetsOf } from "@/domain/agents/tree";
import { Refusal } from "@/domain/refusal";
import { measurePrompt, type Prompt } from "./adk-prompt";
import { AdkSession } from "./adk-session";

interface TurnInProgress {
  record: TurnRecord;
  timeoutSeconds: number;
  remainingMs: number;
}

function resultOf(events: HistoryEvent[]): TurnResult {
  const spoken = events.filter(({ author }) => author !== "user");
  const agentHands = spoken
    .map(({ author }) => author)
    .filter((author, index, authors) => author !== authors[index - 1]);
  return {
    text: spoken.findLast(({ text }) => text)?.text ?? "",
    toolCalls: spoken.flatMap(({ toolCall }) => toolCall ?? []),
    agentHands,
    handoffs: agentHands.slice(1).map((to, index) => [agentHands[index] ?? "", to]),
    finalAgent: agentHands.at(-1) ?? "",
  };
}

/** ADK lets a model name any agent of the tree, so the targets are enforced here. */
function faultOf(reply: ModelReply, call: ModelCall, turn: TurnInProgress): string | undefined {
  if (turn.remainingMs <= 0) {
    const seconds = turn.timeoutSeconds.toLocaleString("fr-FR", { maximumFractionDigits: 6 });
    return `Délai dépassé : ${call.agent} n’a pas terminé le tour en ${seconds} s.`;
  }
  if (reply.error) return reply.error;
  if (reply.transferTo === undefined) {
    return reply.text?.trim()
      ? undefined
      : `Le modèle a rendu une réponse vide pour ${call.agent}.`;
  }
  if (!call.offered.includes(reply.transferTo)) {
    const offered = call.offered.join(", ") || "aucune";
    return `Le modèle a voulu transférer de ${call.agent} à « ${reply.transferTo} », qui n’est pas une de ses cibles (cibles offertes : ${offered}).`;
  }
  const hands = turn.record.calls.map(({ agent }) => agent);
  if (hands.length > AGENT_LIMITS.handoffsPerTurn) {
    return `Boucle de transferts : plus de ${AGENT_LIMITS.handoffsPerTurn} handoffs en un tour (… → ${hands.slice(-4).join(" → ")}). Revoyez les instructions : un agent doit finir par garder la main.`;
  }
  return undefined;
}

export class Conversation {
  readonly record: ConversationRecord;
  readonly #model: Pick<Model, "reply">;
  readonly #session: AdkSession;
  #turn: TurnInProgress | undefined;
  #lastPrompt: Prompt | undefined;

  constructor(root: AgentNode, model: Pick<Model, "reply">) {
    this.record = { root, turns: [] };
    this.#model = model;
    this.#session = new AdkSession(root, (agent, prompt) => this.#ask(agent, prompt));
  }

  async turn(message: string, timeoutSeconds: number): Promise<TurnResult> {
    const known = this.record.turns.flatMap(({ events }) => events).length;
    const record: TurnRecord = { message, calls: [], events: [] };
    this.record.turns.push(record);
    this.#turn = { record, timeoutSeconds, remainingMs: timeoutSeconds * 1000 };

    record.error = await this.#session.send(message);
    record.events = (await this.history()).slice(known);
    if (record.error) throw new Refusal("invalid", record.error);
    record.result = resultOf(record.events);
    return record.result;
  }

  history(): Promise<HistoryEvent[]> {
    return this.#session.history();
  }

  #ask(agent: AgentNode, prompt: Prompt): ModelReply {
    const turn = this.#turn;
    if (!turn) throw new Error("ADK called the model outside a turn");
    const targets = targetsOf(this.record.root, agent);
    const request: ModelRequest = {
      ...prompt,
      agent: { name: agent.name, description: agent.description, instruction: agent.instruction },
      targets: targets.map(({ name, description }) => ({ name, description })),
      turn: {
        message: turn.record.message,
        earlier: turn.record.calls.map((call) => ({ agent: call.agent, spoke: !!call.text })),
        remainingMs: turn.remainingMs,
      },
    };
    const call: ModelCall = {
      agent: agent.name,
      offered: targets.map(({ name }) => name),
      prompt: measurePrompt(prompt, this.#lastPrompt),
    };
    turn.record.calls.push(call);
    this.#lastPrompt = prompt;

    const reply = this.#model.reply(request);
    turn.remainingMs -= reply.durationMs;
    const error = faultOf(reply, call, turn);
    if (error) return { durationMs: reply.durationMs, error };
    Object.assign(call, { text: reply.text, transferTo: reply.transferTo, reasons: reply.reasons });
    return reply;
  }
}
