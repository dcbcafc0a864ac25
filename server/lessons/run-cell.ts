import { z } from "zod";
import type { Actor } from "@/domain/accounts";
import type { CellRun } from "@/domain/agents/cell-run";
import { MAX_TIMEOUT_SECONDS } from "@/domain/agents/limits";
import type { ModelReply } from "@/domain/agents/model";
import type { ModelSettingsInput } from "@/domain/agents/model-settings";
import { DRAFT_TOO_LARGE, MAX_DRAFT_LENGTH } from "@/domain/drafts/limits";
import { id } from "@/domain/inputs";
import { Refusal } from "@/domain/refusal";
import { stoppedReport } from "@/domain/reports/stopped-report";
import { runInPool } from "../checks/pool";
import { askEndpoint } from "../models/ask-endpoint";
import { type Caller, callsLeft, spendCall } from "../models/model-budget";
import { storedModel } from "../models/stored-model";
import { singleton } from "../singleton";
import type { CellTask, PlayedCell } from "./play-cell";
import { requireLesson } from "./require-lesson";

export const cellInput = z.object({
  sessionId: id,
  source: z.string().max(MAX_DRAFT_LENGTH, DRAFT_TOO_LARGE),
  /** Asks for the simulated model even when there is a real one. */
  simulated: z.boolean(),
});

const running = singleton("runningCells", () => new Set<string>());

async function play(task: CellTask): Promise<PlayedCell> {
  const played = await runInPool("cell", task);
  return played ?? { run: { console: [], problems: stoppedReport("").problems } };
}

async function runOnRealModel(
  source: string,
  caller: Caller,
  settings: ModelSettingsInput,
): Promise<CellRun> {
  const replies: ModelReply[] = [];
  for (;;) {
    const { run, pending } = await play({ source, real: { name: settings.model, replies } });
    if (!pending) return { ...run, callsLeft: await callsLeft(caller, settings) };
    const waitedMs = replies.reduce((sum, { durationMs }) => sum + durationMs, 0);
    const error =
      waitedMs >= MAX_TIMEOUT_SECONDS * 1000
        ? `Cette cellule attend le modèle depuis plus de ${MAX_TIMEOUT_SECONDS} s : jouez moins de tours à la fois.`
        : await spendCall(caller, settings);
    replies.push(
      error
        ? { durationMs: 0, error }
        : await askEndpoint(settings, pending, pending.turn.remainingMs),
    );
  }
}

export async function runCell(
  actor: Actor,
  { sessionId, source, simulated }: z.infer<typeof cellInput>,
): Promise<CellRun> {
  const { started, archived } = await requireLesson(actor, sessionId);
  if (!started) throw new Refusal("conflict", "La séance n’a pas commencé.");
  if (running.has(actor.id))
    throw new Refusal("too_many", "Une de vos cellules s’exécute encore : attendez son résultat.");
  running.add(actor.id);
  try {
    const real = simulated || archived ? null : await storedModel();
    if (!real) return (await play({ source })).run;
    return await runOnRealModel(source, { sessionId, userId: actor.id }, real);
  } finally {
    running.delete(actor.id);
  }
}
