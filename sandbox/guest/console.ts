import type { RuntimeTools } from "./runtime";

export function installConsole({ host, inspect }: RuntimeTools): void {
  function format(args: unknown[]): string {
    if (typeof args[0] === "string" && args.length > 1 && args[0].includes("%")) {
      const rest = args.slice(1);
      const head = args[0].replace(/%[sdifoOj]/g, (mark) =>
        rest.length > 0 ? inspect(rest.shift()) : mark,
      );
      args = [head, ...rest];
    }
    return args.map(inspect).join(" ");
  }

  const printer =
    (level: string) =>
    (...args: unknown[]) =>
      host("$print", level, `${format(args)}`);
  const log = printer("log");
  const error = printer("error");
  const isObject = (value: unknown): value is Record<string, unknown> =>
    typeof value === "object" && value !== null;

  function table(data: unknown, only?: string[]): void {
    if (!isObject(data)) return log(data);
    const entries =
      data instanceof Map || data instanceof Set ? [...data.entries()] : Object.entries(data);
    const rows = entries.map(([key, row]) => ({
      key,
      row: isObject(row) ? row : ({ Valeur: row } as Record<string, unknown>),
    }));
    const columns = only ?? [...new Set(rows.flatMap(({ row }) => Object.keys(row)))];
    const cell = (value: unknown): string => inspect(value).replace(/\n\s*/g, " ");
    const lines = [
      ["", ...columns],
      ...rows.map(({ key, row }) => [key, ...columns.map((name) => row[name] ?? "")].map(cell)),
    ];
    const widths = ["", ...columns].map((_, at) =>
      Math.max(...lines.map((line) => line[at]?.length ?? 0)),
    );
    const drawn = lines.map((line) =>
      line.map((text, at) => text.padEnd(widths[at] ?? 0)).join(" | "),
    );
    drawn.splice(1, 0, widths.map((width) => "-".repeat(width)).join("-+-"));
    log(drawn.join("\n"));
  }

  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  const elapsed = (label = "default"): void =>
    log(`${label}: ${Date.now() - (starts.get(label) ?? NaN)} ms`);
  const ignore = (): void => {};

  Object.assign(globalThis, {
    console: {
      log,
      info: log,
      debug: log,
      trace: log,
      group: log,
      groupCollapsed: log,
      groupEnd: ignore,
      clear: ignore,
      dir: (value: unknown) => log(value),
      warn: printer("warn"),
      error,
      table,
      assert: (holds: unknown, ...args: unknown[]) =>
        holds || error("Assertion non vérifiée", ...args),
      count(label = "default") {
        counts.set(label, (counts.get(label) ?? 0) + 1);
        log(`${label}: ${counts.get(label)}`);
      },
      countReset: (label = "default") => void counts.delete(label),
      time: (label = "default") => void starts.set(label, Date.now()),
      timeLog: elapsed,
      timeEnd: elapsed,
    },
  });
}
