import type { CellRun } from "@/domain/agents/cell-run";
import type { Model, ModelReply, ModelRequest } from "@/domain/agents/model";
import { LoadedAnswer } from "@/sandbox/loaded-answer";
import type { Sandbox } from "@/sandbox/sandbox";
import { agentsService } from "../agents/agents-service";

export interface CellTask {
  source: string;
  /** What a real model has answered so far. Without it, the simulated model speaks. */
  real?: { name: string; replies: ModelReply[] };
}

export interface PlayedCell {
  run: CellRun;
  /** The run is incomplete: it needs this request answered. */
  pending?: ModelRequest;
}

/**
 * A run is deterministic, so it can be played again from the start with one more reply each time.
 * No worker then waits for a real model, or ever sees its key.
 */
export async function playCell(sandbox: Sandbox, { source, real }: CellTask): Promise<PlayedCell> {
  let pending: ModelRequest | undefined;
  const model: Model | undefined = real && {
    name: real.name,
    simulated: false,
    reply(request) {
      const known = real.replies.shift();
      if (!known) pending ??= request;
      return known ?? { durationMs: 0, error: "Réponse en attente." };
    },
  };
  const answer = await LoadedAnswer.from(sandbox, agentsService.library, source);
  const setup = { id: "cell", title: "Cellule", model };
  const { trace } = await agentsService.play(answer, setup, async () => {});
  const { console, problems } = answer.loading;
  return { run: { console, problems, trace }, pending };
}
