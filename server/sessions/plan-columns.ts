import { fromLocalInput } from "@/domain/local-time";
import { MINUTE_MS } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import type { SessionPlan } from "@/domain/session-plan";
import { type ClassSession, db } from "../db/client";
import { takeSnapshot } from "./snapshot";

type LabelColumns = Pick<ClassSession, "title" | "timeZone" | "restitutionAt">;
type ClockColumns = Pick<
  ClassSession,
  | "moduleId"
  | "snapshotHash"
  | "inPairs"
  | "scheduled"
  | "startsAt"
  | "durationMinutes"
  | "opensAt"
  | "endsAt"
>;

/** What can change at any time. */
export function labelColumns({ title, timeZone, restitutionAt }: SessionPlan): LabelColumns {
  return {
    title,
    timeZone,
    restitutionAt: restitutionAt ? fromLocalInput(restitutionAt, timeZone) : null,
  };
}

/** What is fixed once the session has opened. */
export async function clockColumns(plan: SessionPlan, now: Date): Promise<ClockColumns> {
  const { moduleId, inPairs, scheduled, durationMinutes } = plan;
  const startsAt = fromLocalInput(plan.startsAt, plan.timeZone);
  const plannedEnd = new Date(+startsAt + durationMinutes * MINUTE_MS);
  const { restitutionAt } = labelColumns(plan);
  if (scheduled && plannedEnd <= now) {
    throw new Refusal(
      "invalid",
      "Cette séance programmée serait déjà terminée : vérifiez son début.",
    );
  }
  if (restitutionAt && restitutionAt < plannedEnd) {
    throw new Refusal("invalid", "La restitution ne peut pas précéder la fin de la séance.");
  }
  const clock = scheduled
    ? { opensAt: startsAt, endsAt: plannedEnd }
    : { opensAt: null, endsAt: null };
  return {
    moduleId,
    snapshotHash: await takeSnapshot(moduleId),
    inPairs,
    scheduled,
    startsAt,
    durationMinutes,
    ...clock,
  };
}

export async function instructorRows({
  instructorIds,
}: SessionPlan): Promise<{ userId: string }[]> {
  const ids = [...new Set(instructorIds)];
  const staff = await db().user.count({ where: { id: { in: ids }, role: { not: "student" } } });
  if (staff < ids.length)
    throw new Refusal(
      "invalid",
      "Seul un enseignant ou un administrateur peut encadrer une séance.",
    );
  return ids.map((userId) => ({ userId }));
}
