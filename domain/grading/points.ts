import type { Hundredths } from "./rubric";

/** Reads « 12,5 », « 12.50 » or « −2 » exactly. Null for anything else, a third decimal included. */
export function parsePoints(typed: string): Hundredths | null {
  const match = /^([+−-]?)\s*(\d{0,4})(?:[.,](\d{0,2}))?$/.exec(typed.trim());
  const [, sign, whole = "", decimals = ""] = match ?? [];
  if (!whole && !decimals) return null;
  const size = Number(whole) * 100 + Number(decimals.padEnd(2, "0"));
  return sign && sign !== "+" && size > 0 ? -size : size;
}

/** For points that a rubric file or a report gives as a number. */
export function toHundredths(points: number): Hundredths {
  return Math.round(points * 100);
}

/** « 12,5 » */
export function formatPoints(points: Hundredths): string {
  return String(points / 100)
    .replace(".", ",")
    .replace("-", "−");
}
