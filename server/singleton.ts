const KEY = Symbol.for("pupitre.singletons");
const holder = globalThis as { [KEY]?: Map<string, unknown> };
const instances = (holder[KEY] ??= new Map());

/** Pages, route handlers and start-up code get separate module instances, but share `globalThis`. */
export function singleton<T>(name: string, create: () => T): T {
  if (!instances.has(name)) instances.set(name, create());
  return instances.get(name) as T;
}
