import type { ModelSettings } from "@/domain/agents/model-settings";
import { db, transaction } from "../db/client";
import { lockSession } from "../sessions/change-session";

type Budgets = Pick<ModelSettings, "callsPerStudent" | "callsPerSession">;

export interface Caller {
  sessionId: string;
  userId: string;
}

async function remaining(caller: Caller, budgets: Budgets): Promise<[own: number, shared: number]> {
  const own = await db().modelUsage.findUnique({ where: { sessionId_userId: caller } });
  const { _sum } = await db().modelUsage.aggregate({
    where: { sessionId: caller.sessionId },
    _sum: { calls: true },
  });
  return [budgets.callsPerStudent - (own?.calls ?? 0), budgets.callsPerSession - (_sum.calls ?? 0)];
}

export async function callsLeft(caller: Caller, budgets: Budgets): Promise<number> {
  return Math.max(0, Math.min(...(await remaining(caller, budgets))));
}

const WAY_OUT = "Vous pouvez continuer avec le modèle simulé.";

/** Counts a call before it is made. Gives the reason when it may not be. */
export function spendCall(caller: Caller, budgets: Budgets): Promise<string | undefined> {
  return transaction(async (tx) => {
    await lockSession(caller.sessionId);
    const [own, shared] = await remaining(caller, budgets);
    if (own <= 0) return `Votre budget d’appels au modèle réel est épuisé. ${WAY_OUT}`;
    if (shared <= 0) return `Le budget d’appels de la séance est épuisé. ${WAY_OUT}`;
    await tx.modelUsage.upsert({
      where: { sessionId_userId: caller },
      create: { ...caller, calls: 1 },
      update: { calls: { increment: 1 } },
    });
    return undefined;
  });
}
