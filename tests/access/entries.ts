import fs from "node:fs";
import path from "node:path";
import { REQUESTS } from "@/server/live/requests";

const ROOT = path.join(import.meta.dirname, "../..");

function readManifest(name: string) {
  return JSON.parse(fs.readFileSync(path.join(ROOT, ".next", name), "utf8"));
}

function routeOf(appPath: string) {
  return appPath.replace(/\/\([^)]+\)/g, "").replace(/\/(page|route)$/, "") || "/";
}

/** Every server action that the production build exposes, by name. */
export function builtActions() {
  const actions = new Map<string, { id: string; page: string }>();
  const { node } = readManifest("server/server-reference-manifest.json");
  for (const [id, entry] of Object.entries<{ exportedName: string; workers: object }>(node)) {
    if (actions.has(entry.exportedName))
      throw new Error(`Two actions are named ${entry.exportedName}`);
    const page = routeOf(Object.keys(entry.workers)[0]!.replace(/^app/, ""));
    actions.set(entry.exportedName, { id, page: page.replaceAll(/\[.*?\]/g, "x") });
  }
  return actions;
}

/** What the build serves, named as the matrix's rows are. */
export function builtEntries() {
  const paths = Object.keys(readManifest("server/app-paths-manifest.json")).filter(
    (name) => !/^\/(_|icon\.svg)/.test(name),
  );
  const routes = paths.flatMap((name) => {
    if (name.endsWith("/page")) return `page ${routeOf(name)}`;
    const source = fs.readFileSync(path.join(ROOT, "app", `${name}.ts`), "utf8");
    const methods = new Set(
      source.match(/(?<=(const|function|as) )(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/g),
    );
    if (methods.size === 0) throw new Error(`No method found in app${name}.ts`);
    return [...methods].map((method) => `${method} ${routeOf(name)}`);
  });
  const actions = [...builtActions().keys()].map((name) => `action ${name}`);
  return [...routes, ...actions, ...Object.keys(REQUESTS).map((name) => `socket ${name}`)];
}
