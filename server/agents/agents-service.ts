import type { Model } from "@/domain/agents/model";
import { simulatedModel } from "@/domain/agents/simulated/simulated-model";
import type { AgentsTrace } from "@/domain/agents/trace";
import type { Answer, Guest, Played, ScenarioSetup } from "@/sandbox/checks";
import { AgentLab } from "./agent-lab";
import { agentsLibrary } from "./guest-library";

/** Plays one scenario on a lab of its own, and gives the host's record of it. */
async function play<Value>(
  answer: Answer,
  { model = simulatedModel, ...setup }: Pick<ScenarioSetup, "id" | "title"> & { model?: Model },
  script: (guest: Guest) => Promise<Value>,
): Promise<Played<Value> & { trace: AgentsTrace }> {
  const lab = new AgentLab(model);
  const host = {
    buildAgent: (spec: unknown) => lab.buildAgent(spec),
    openConversation: (root: unknown) => lab.openConversation(root),
    turn: (conversation: unknown, input: unknown) => lab.turn(conversation, input),
    history: (conversation: unknown) => lab.history(conversation),
    currentModel: () => ({ name: model.name, simulated: model.simulated }),
  };
  const played = await answer.play({ ...setup, host }, script);
  const trace = await lab.trace();
  return { ...played, scenario: { ...played.scenario, trace }, trace };
}

/** Importing this loads ADK, which takes a second: it is only ever imported on demand. */
export const agentsService = { library: agentsLibrary, simulatedModel, play };

export type AgentsService = typeof agentsService;
