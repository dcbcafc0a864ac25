import { DateTime } from "luxon";
import { counted } from "./plural";

/** In months after archiving. 0 keeps sessions for ever, and is the default. */
export const RETENTION_CHOICES = [0, 3, 6, 12, 24, 36, 60, 120] as const;

export function retentionLabel(months: number): string {
  if (months === 0) return "Sans limite";
  return months < 12 ? `${months}\u00a0mois` : counted(months / 12, "an");
}

export function purgeDate(archivedAt: Date, months: number): Date | null {
  if (months === 0) return null;
  return DateTime.fromJSDate(archivedAt, { zone: "utc" }).plus({ months }).toJSDate();
}

export function isExpired(archivedAt: Date, months: number, now: Date): boolean {
  return (purgeDate(archivedAt, months) ?? Infinity) <= now;
}
