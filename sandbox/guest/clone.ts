/** `structuredClone`, which QuickJS lacks. */
export function installClone(): void {
  function clone(value: unknown, copies: Map<unknown, unknown>): unknown {
    if (typeof value === "function" || typeof value === "symbol" || value instanceof Promise) {
      const error = new Error("structuredClone ne copie ni fonction, ni symbole, ni promesse");
      throw Object.assign(error, { name: "DataCloneError" });
    }
    if (typeof value !== "object" || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    const keep = <Copy>(copy: Copy): Copy => (copies.set(value, copy), copy);

    if (value instanceof Date) return keep(new Date(value));
    if (value instanceof RegExp) return keep(new RegExp(value));
    if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) {
      return keep((value as ArrayBuffer).slice(0));
    }
    if (value instanceof Error) {
      const { name, message, stack } = value;
      return keep(Object.assign(new Error(message), { name, stack }));
    }
    if (value instanceof Map) {
      const copy = keep(new Map());
      for (const [key, item] of value) copy.set(clone(key, copies), clone(item, copies));
      return copy;
    }
    if (value instanceof Set) {
      const copy = keep(new Set());
      for (const item of value) copy.add(clone(item, copies));
      return copy;
    }
    const copy = keep(Array.isArray(value) ? [] : {}) as Record<string, unknown>;
    for (const [key, item] of Object.entries(value)) copy[key] = clone(item, copies);
    return copy;
  }

  Object.assign(globalThis, { structuredClone: (value: unknown) => clone(value, new Map()) });
}
