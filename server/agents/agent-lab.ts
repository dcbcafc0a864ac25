import { AGENT_LIMITS } from "@/domain/agents/limits";
import type { Model, ModelReply, ModelRequest } from "@/domain/agents/model";
import type { AgentNode, AgentsTrace, HistoryEvent, TurnResult } from "@/domain/agents/trace";
import { agentsOf } from "@/domain/agents/tree";
import { Refusal } from "@/domain/refusal";
import { parseInput } from "../outcome";
import { agentSpec, turnInput } from "./agent-inputs";
import { Conversation } from "./conversation";

function tooMany(limit: number, what: string): Refusal {
  return new Refusal("too_many", `Limite atteinte : ${limit} ${what} au plus par exécution.`);
}

/** The host's side of "atelier/agents", for one run. Its arguments come from a student's code. */
export class AgentLab {
  readonly #model: Model;
  readonly #agents: AgentNode[] = [];
  readonly #parents = new Map<AgentNode, AgentNode>();
  readonly #conversations: Conversation[] = [];
  readonly #historyReads: AgentsTrace["historyReads"] = [];
  #turns = 0;
  #reads = 0;
  #modelCalls = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(model: Model) {
    this.#model = model;
  }

  buildAgent(spec: unknown): number {
    const { subAgents: ids, ...fields } = parseInput(agentSpec, spec);
    if (this.#agents.length >= AGENT_LIMITS.agents) throw tooMany(AGENT_LIMITS.agents, "agents");
    if (ids.length > AGENT_LIMITS.agents) throw tooMany(AGENT_LIMITS.agents, "agents");
    const subAgents = ids.map((id) => this.#agent(id));
    const agent: AgentNode = { id: this.#agents.length, ...fields, subAgents };

    for (const subAgent of subAgents) {
      const parent = this.#parents.get(subAgent);
      if (!parent) continue;
      throw new Refusal(
        "conflict",
        `« ${subAgent.name} » a déjà un parent (« ${parent.name} ») : un agent n’en a qu’un. Créez un nouvel agent avec buildAgent pour ce nouvel arbre.`,
      );
    }
    const names = agentsOf(agent).map(({ name }) => name);
    const repeated = names.find((name, index) => names.indexOf(name) !== index);
    if (repeated) {
      throw new Refusal(
        "conflict",
        `Le nom « ${repeated} » apparaît deux fois dans l’arbre de « ${agent.name} » : les noms y sont uniques.`,
      );
    }
    for (const subAgent of subAgents) this.#parents.set(subAgent, agent);
    this.#agents.push(agent);
    return agent.id;
  }

  openConversation(rootId: unknown): number {
    const limit = AGENT_LIMITS.conversations;
    if (this.#conversations.length >= limit) throw tooMany(limit, "conversations");
    const reply = (request: ModelRequest): ModelReply => this.#reply(request);
    return this.#conversations.push(new Conversation(this.#agent(rootId), { reply })) - 1;
  }

  /** Past the limit it throws at once, which also ends a loop that catches rejections. */
  turn(conversationId: unknown, input: unknown): Promise<TurnResult> {
    const conversation = this.#conversation(conversationId);
    if (++this.#turns > AGENT_LIMITS.turns) throw tooMany(AGENT_LIMITS.turns, "tours");
    return this.#inOrder(() => {
      const { message, timeoutSeconds } = parseInput(turnInput, input);
      return conversation.turn(message, timeoutSeconds);
    });
  }

  history(conversationId: unknown): Promise<HistoryEvent[]> {
    const conversation = this.#conversation(conversationId);
    const limit = AGENT_LIMITS.historyReads;
    if (++this.#reads > limit) throw tooMany(limit, "lectures d’historique");
    return this.#inOrder(() => {
      this.#historyReads.push({
        conversation: this.#conversations.indexOf(conversation),
        turnsPlayed: this.#conversations.map(({ record }) => record.turns.length),
      });
      return conversation.history();
    });
  }

  trace(): Promise<AgentsTrace> {
    return this.#inOrder(async () => ({
      kind: "agents",
      model: { name: this.#model.name, simulated: this.#model.simulated },
      trees: this.#agents.filter((agent) => !this.#parents.has(agent)),
      conversations: this.#conversations.map(({ record }) => record),
      historyReads: this.#historyReads,
    }));
  }

  /** Turns started together still run one after the other, so that a run has one outcome. */
  #inOrder<T>(task: () => Promise<T>): Promise<T> {
    const outcome = this.#queue.then(task);
    this.#queue = outcome.catch(() => undefined);
    return outcome;
  }

  #reply(request: ModelRequest): ModelReply {
    if (++this.#modelCalls <= AGENT_LIMITS.modelCalls) return this.#model.reply(request);
    return { durationMs: 0, error: tooMany(AGENT_LIMITS.modelCalls, "appels au modèle").message };
  }

  #agent(id: unknown): AgentNode {
    const agent = typeof id === "number" ? this.#agents[id] : undefined;
    if (!agent) throw new Refusal("invalid", "Un agent créé par buildAgent est attendu ici.");
    return agent;
  }

  #conversation(id: unknown): Conversation {
    const conversation = typeof id === "number" ? this.#conversations[id] : undefined;
    if (!conversation) throw new Refusal("invalid", "Cette conversation n’existe pas.");
    return conversation;
  }
}
