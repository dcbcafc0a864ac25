/** A value as a console shows it. */
export function inspect(root: unknown): string {
  const MAX_DEPTH = 4;
  const MAX_ITEMS = 100;
  const LINE_WIDTH = 72;

  function list(open: string, items: string[], close: string): string {
    if (items.length === 0) return open + close;
    const shown = items.length > MAX_ITEMS ? [...items.slice(0, MAX_ITEMS), "…"] : items;
    const inline = shown.join(", ");
    if (inline.length <= LINE_WIDTH && !inline.includes("\n")) return `${open} ${inline} ${close}`;
    return `${open}\n  ${shown.join(",\n").replaceAll("\n", "\n  ")}\n${close}`;
  }

  function show(value: unknown, parents: unknown[]): string {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "function") return `[Function ${value.name}]`;
    if (typeof value !== "object" || value === null) return String(value);
    if (value instanceof Error) return `${value.name}: ${value.message}`;
    if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
    if (value instanceof RegExp) return String(value);
    if (parents.includes(value)) return "[Circular]";
    if (parents.length > MAX_DEPTH) return "…";

    const inner = (item: unknown): string => show(item, [...parents, value]);
    const first = <Item>(items: Item[]): Item[] => items.slice(0, MAX_ITEMS + 1);
    if (Array.isArray(value)) return list("[", first(value).map(inner), "]");
    if (value instanceof Set) return list("Set {", first([...value]).map(inner), "}");
    if (value instanceof Map) {
      const pairs = first([...value]).map(([key, item]) => `${inner(key)} => ${inner(item)}`);
      return list("Map {", pairs, "}");
    }
    const name = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
    const fields = first(Object.entries(value)).map(([key, item]) => `${key}: ${inner(item)}`);
    return list(name === "Object" ? "{" : `${name} {`, fields, "}");
  }

  return typeof root === "string" ? root : show(root, []);
}
