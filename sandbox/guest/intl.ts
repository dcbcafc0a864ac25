import type { RuntimeTools } from "./runtime";

/** QuickJS has no `Intl`, and its `toLocale…` methods ignore their arguments: the host formats. */
export function installIntl({ host }: RuntimeTools, methods: Record<string, string[]>): void {
  function toSend(value: unknown): unknown {
    if (value instanceof Date) return +value;
    if (value instanceof Object && Symbol.iterator in value) return [...(value as string[])];
    // JSON has no NaN, Infinity or bigint, and `Intl` reads them from a text.
    return Number.isFinite(value) ? value : String(value);
  }

  function call(
    kind: string,
    setup: unknown[],
    method: string,
    [first, second]: unknown[],
  ): unknown {
    const given = kind === "DateTimeFormat" ? (first ?? Date.now()) : first;
    const sent = [toSend(given), toSend(second)];
    return host("$intl", kind, JSON.stringify([setup[0], setup[1]]), method, sent);
  }

  const Intl: Record<string, unknown> = {};
  for (const [kind, names] of Object.entries(methods)) {
    Intl[kind] = function (...setup: unknown[]) {
      return Object.fromEntries(
        [...names, "resolvedOptions"].map((name) => [
          name,
          (...args: unknown[]) => call(kind, setup, name, args),
        ]),
      );
    };
  }
  Object.assign(globalThis, { Intl });

  /** The `defaults` apply unless the options ask for one of these `fields`. */
  const dateFormatter = (fields: string, defaults: string) =>
    function (this: Date, locales?: unknown, options: Record<string, unknown> = {}) {
      if (Number.isNaN(+this)) return "Invalid Date";
      const all = { ...options };
      if (fields.split(" ").every((field) => all[field] === undefined))
        for (const field of defaults.split(" ")) all[field] = "numeric";
      return call("DateTimeFormat", [locales, all], "format", [this]);
    };
  const [date, time] = ["year month day", "hour minute second"];
  const dateFields = `${date} weekday dateStyle`;
  const timeFields = `${time} dayPeriod fractionalSecondDigits timeStyle`;
  Object.assign(Date.prototype, {
    toLocaleDateString: dateFormatter(dateFields, date),
    toLocaleTimeString: dateFormatter(timeFields, time),
    toLocaleString: dateFormatter(`${dateFields} ${timeFields}`, `${date} ${time}`),
  });
  Object.assign(Number.prototype, {
    toLocaleString(this: number, ...setup: unknown[]) {
      return call("NumberFormat", setup, "format", [this]);
    },
  });
  Object.assign(String.prototype, {
    localeCompare(this: string, other: unknown, ...setup: unknown[]) {
      return call("Collator", setup, "compare", [this, other]);
    },
  });
}
