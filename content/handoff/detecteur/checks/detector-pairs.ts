import type { TurnResult } from "@/domain/agents/trace";
import type { Answer, Findings, Services } from "@/sandbox/checks";
import { check, loadAgents } from "../../shared/agent-checks";

/** Each check sets a turn with a handoff against one with none, so that no constant passes it. */
export interface Pair {
  id: string;
  title: string;
  explanation: string;
  turns: TurnResult[];
}

export function turnOf(agentHands: string[], otherTools: string[] = []): TurnResult {
  const handoffs = agentHands
    .slice(1)
    .map((to, at): [string, string] => [agentHands[at] ?? "", to]);
  return {
    text: "Voici ma réponse.",
    toolCalls: [...otherTools, ...handoffs.map(() => "transfer_to_agent")],
    agentHands,
    handoffs,
    finalAgent: agentHands.at(-1) ?? "",
  };
}

export async function judgePairs(
  answer: Answer,
  services: Services,
  setup: { id: string; title: string },
  pairs: Pair[],
): Promise<Findings> {
  const { play } = await loadAgents(services);
  const faults = new Map<Pair, string>();
  const played = await play(answer, setup, async (guest) => {
    for (const pair of pairs) {
      for (const turn of pair.turns) {
        const expected = turn.handoffs.length > 0;
        const outcome = await guest.call("handoffAttendu", turn);
        if (outcome.ok && outcome.value === expected) continue;
        const got = outcome.ok ? JSON.stringify(outcome.value)?.slice(0, 80) : undefined;
        const said = outcome.ok ? `, obtenu ${got}.` : `. ${outcome.problem.message}`;
        faults.set(pair, `Mains ${turn.agentHands.join(" → ")} : attendu ${expected}${said}`);
        break;
      }
    }
  });
  // These turns are made up, so the host has nothing to draw.
  const scenario = { ...played.scenario, trace: undefined };
  const checks = pairs.map((pair) => {
    const { id, title, explanation } = pair;
    const fault = faults.get(pair) ?? played.stopped?.message;
    return check(scenario, { id, criterion: "detecteur", title, explanation }, fault);
  });
  return { checks, scenarios: [scenario] };
}
