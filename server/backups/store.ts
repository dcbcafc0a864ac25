import path from "node:path";
import { Refusal } from "@/domain/refusal";
import type { Provider } from "../db/client";
import { migrationsRoot, pendingScript, READ_LEDGER } from "../db/migrate";

export type Row = unknown[];

/** A bare connection: Prisma knows only today's schema, and a backup may hold an older one. */
export interface Store {
  provider: Provider;
  run(script: string): Promise<void>;
  /** A few rows at a time. Needs a transaction. */
  select(query: string): AsyncIterable<Row> | Iterable<Row>;
  /** Values are dates, booleans, buffers, numbers, strings or null. */
  insert(table: string, columns: string[], rows: Row[]): Promise<void>;
  hasTable(name: string): Promise<boolean>;
  /** Every later read sees the database as it was at the first. Writers are not held up. */
  beginSnapshot(): Promise<void>;
  /** Refuses when a server has the database open. */
  beginAlone(): Promise<void>;
  /** Checks the references first, where the database has not. */
  commit(): Promise<void>;
  /** Rolls back whatever is not committed. */
  close(): Promise<void>;
}

export function quoted(names: Iterable<string>): string {
  return [...names].map((name) => `"${name}"`).join(", ");
}

export function inUse(): Refusal {
  return new Refusal(
    "conflict",
    "Cette base est ouverte par un autre programme. Arrêtez d’abord Pupitre (serveurs et correcteurs) : rien n’a été modifié.",
  );
}

export function migrationScript(provider: Provider, applied: string[], only?: string[]): string {
  return pendingScript(path.join(migrationsRoot(), provider), applied, only);
}

export async function firstColumn(store: Store, query: string): Promise<unknown[]> {
  const values = [];
  for await (const [value] of store.select(query)) values.push(value);
  return values;
}

export async function appliedMigrations(store: Store): Promise<string[]> {
  if (!(await store.hasTable("_migrations"))) return [];
  return (await firstColumn(store, READ_LEDGER)).map(String).sort();
}
