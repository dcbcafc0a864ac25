// Always in the session's zone, so that neither the server's nor the browser's zone shows through.

function formatter(timeZone: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = timeZone + JSON.stringify(options);
  const known = formatters.get(key) ?? new Intl.DateTimeFormat("fr-FR", { timeZone, ...options });
  formatters.set(key, known);
  return known;
}
// Building one costs about fifty times more than using it.
const formatters = new Map<string, Intl.DateTimeFormat>();

export const DEFAULT_TIME_ZONE = "Europe/Paris";

/** « 14 h 05 » */
export function formatTime(instant: Date | number, timeZone: string): string {
  return formatter(timeZone, { hour: "numeric", minute: "2-digit" })
    .format(instant)
    .replace(":", "\u00a0h\u00a0");
}

/** « 28 mars 2027 » */
export function formatDate(instant: Date | number, timeZone: string): string {
  return formatter(timeZone, { dateStyle: "long" }).format(instant).replace(/^1 /, "1er ");
}

/** « 28 mars 2027 à 14 h 05 » */
export function formatDateTime(instant: Date | number, timeZone: string): string {
  return `${formatDate(instant, timeZone)} à ${formatTime(instant, timeZone)}`;
}

/** « 1:29:05 » or « 4:09 » */
export function formatCountdown(remainingMs: number): string {
  const seconds = Math.max(0, Math.ceil(remainingMs / 1000));
  const pad = (value: number): string => String(value).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return `${head}:${pad(seconds % 60)}`;
}
