import { LRUCache } from "lru-cache";

/** What the guest's `Intl` offers, and the host's does for it. */
export const INTL_METHODS: Record<string, string[]> = {
  Collator: ["compare"],
  DateTimeFormat: ["format", "formatToParts", "formatRange"],
  DisplayNames: ["of"],
  ListFormat: ["format", "formatToParts"],
  NumberFormat: ["format", "formatToParts", "formatRange"],
  PluralRules: ["select"],
  RelativeTimeFormat: ["format", "formatToParts"],
};

type Formatter = Record<string, (...args: unknown[]) => unknown>;
type Formatters = Record<string, new (locales: unknown[], options: object) => Formatter>;

/** Making a formatter costs far more than using it. */
const formatters = new LRUCache<string, Formatter>({
  max: 50,
  maxSize: 50_000,
  sizeCalculation: (_, key) => key.length,
});

/** The host's own language and time zone never show: the defaults are French and UTC. */
export function callIntl(kind: string, setup: string, method: string, args: unknown[]): unknown {
  const Kind = (Intl as unknown as Formatters)[kind];
  if (!Kind || ![...(INTL_METHODS[kind] ?? []), "resolvedOptions"].includes(method))
    throw new Error(`« Intl.${kind} » n’a pas de méthode « ${method} ».`);
  let formatter = formatters.get(kind + setup);
  if (!formatter) {
    const [locales, options] = JSON.parse(setup) as [unknown, object | null];
    formatter = new Kind([locales ?? [], "fr-FR"].flat(), { timeZone: "UTC", ...options });
    formatters.set(kind + setup, formatter);
  }
  return formatter[method]?.(...args);
}
