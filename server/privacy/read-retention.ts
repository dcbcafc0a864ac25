import type { Actor } from "@/domain/accounts";
import { type Paged, pageOf } from "@/domain/paging";
import { isExpired, purgeDate, RETENTION_CHOICES } from "@/domain/retention";
import { requireAdmin } from "../access";
import { archivedSessions, retentionMonths } from "./stored-retention";

export interface Retention {
  months: number;
  /** How many sessions each choice would erase at once. */
  choices: { months: number; expired: number }[];
  archived: Paged<{ id: string; title: string; archivedAt: Date; purgeAt: Date | null }>;
}

export async function readRetention(actor: Actor, page: number): Promise<Retention> {
  requireAdmin(actor);
  const now = new Date();
  const months = await retentionMonths();
  const sessions = await archivedSessions();
  return {
    months,
    choices: RETENTION_CHOICES.map((choice) => ({
      months: choice,
      expired: sessions.filter(({ archivedAt }) => isExpired(archivedAt, choice, now)).length,
    })),
    archived: pageOf(
      sessions.map((session) => ({ ...session, purgeAt: purgeDate(session.archivedAt, months) })),
      page,
    ),
  };
}
