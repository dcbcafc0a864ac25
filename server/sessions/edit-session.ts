import type { Actor } from "@/domain/accounts";
import { phaseOf } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import type { SessionPlan } from "@/domain/session-plan";
import { requireAdmin } from "../access";
import { type ClassSession, db } from "../db/client";
import { events } from "../events";
import { changeSession } from "./change-session";
import { clockColumns, instructorRows, labelColumns } from "./plan-columns";

async function refuseLostWork(
  session: ClassSession,
  plan: SessionPlan,
  opened: boolean,
): Promise<void> {
  const same =
    plan.moduleId === session.moduleId && plan.durationMinutes === session.durationMinutes;
  if (opened && (!same || plan.inPairs !== session.inPairs)) {
    throw new Refusal(
      "conflict",
      "La séance a démarré : son module, sa durée et ses binômes ne se modifient plus ici.",
    );
  }
  const teams = await db().enrollment.groupBy({
    by: ["teamId"],
    where: { sessionId: session.id },
    _count: true,
  });
  if (!plan.inPairs && teams.some((team) => team._count > 1)) {
    throw new Refusal(
      "conflict",
      "Des binômes sont déjà formés : séparez-les avant de passer au travail individuel.",
    );
  }
}

export async function editSession(
  actor: Actor,
  { sessionId, ...plan }: SessionPlan & { sessionId: string },
): Promise<{ id: string }> {
  requireAdmin(actor);
  const before = await db().sessionInstructor.findMany({ where: { sessionId } });
  await changeSession(actor, sessionId, async (session, now) => {
    const opened = phaseOf(session, now) !== "waiting";
    await refuseLostWork(session, plan, opened);
    const instructors = { deleteMany: {}, create: await instructorRows(plan) };
    const clock = opened ? {} : await clockColumns(plan, now);
    return { action: "session.edited", data: { ...labelColumns(plan), ...clock, instructors } };
  });
  for (const { userId } of before) {
    if (!plan.instructorIds.includes(userId)) events.emit("accessChanged", userId);
  }
  return { id: sessionId };
}
