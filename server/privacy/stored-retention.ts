import { db } from "../db/client";

export const RETENTION_SETTING = "retention.months";

export async function retentionMonths(): Promise<number> {
  const setting = await db().setting.findUnique({ where: { key: RETENTION_SETTING } });
  return Number(setting?.value ?? 0);
}

/** Oldest first. */
export async function archivedSessions(): Promise<
  { id: string; title: string; archivedAt: Date }[]
> {
  const sessions = await db().classSession.findMany({
    where: { archivedAt: { not: null } },
    orderBy: { archivedAt: "asc" },
    select: { id: true, title: true, archivedAt: true },
  });
  return sessions.flatMap(({ archivedAt, ...rest }) => (archivedAt ? { ...rest, archivedAt } : []));
}
