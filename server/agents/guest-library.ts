import type { Library } from "@/sandbox/checks";

/** "atelier/agents", as a student's code sees it: handles on what the host holds. */
export const agentsLibrary: Library = ({ host }) => {
  const ids = new WeakMap<object, number>();

  function buildAgent(spec?: Record<string, unknown>): object {
    const { name, description, instruction, subAgents = [] } = spec ?? {};
    const children = Array.isArray(subAgents) ? ([...subAgents] as object[]) : undefined;
    const fields = { name, description, instruction };
    const id = host<number>("buildAgent", {
      ...fields,
      subAgents: children?.map((child) => ids.get(child)),
    });
    const agent = Object.freeze({ ...fields, subAgents: Object.freeze(children) });
    ids.set(agent, id);
    return agent;
  }

  class ConversationRunner {
    readonly #id: number;

    constructor(root: object) {
      this.#id = host("openConversation", ids.get(root));
    }

    turn(message: unknown, options?: { timeoutSeconds?: unknown }): Promise<unknown> {
      // JSON has no Infinity, which means "as long as allowed".
      const asked = options?.timeoutSeconds;
      const timeoutSeconds = asked === Infinity ? Number.MAX_VALUE : asked;
      return host("turn", this.#id, { message, timeoutSeconds });
    }

    history(): Promise<unknown> {
      return host("history", this.#id);
    }
  }

  const currentModel = (): unknown => host("currentModel");
  return { modules: { "atelier/agents": { buildAgent, ConversationRunner, currentModel } } };
};
