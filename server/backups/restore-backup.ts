import type { Readable } from "node:stream";
import { isRefusal, Refusal } from "@/domain/refusal";
import type { Location } from "../db/location";
import { CREATE_LEDGER } from "../db/migrate";
import { decode, markSchema } from "./format";
import { openStore } from "./open-store";
import { type Backup, damaged, readBackup } from "./read-backup";
import { appliedMigrations, firstColumn, migrationScript, type Row, type Store } from "./store";
import { type Table, tablesAfter } from "./tables";

const BATCH_ROWS = 500;
const BATCH_LENGTH = 4_000_000;

export interface Restored {
  createdAt: Date;
  /** By table. */
  rows: Map<string, number>;
}

/** All or nothing, into either database. With `replace`, what the database holds is lost. */
export async function restoreBackup(
  location: Location,
  source: Readable,
  { replace = false } = {},
): Promise<Restored> {
  const backup = await readBackup(source);
  const { migrations, createdAt } = backup.header;
  const tables = tablesAfter(migrations);
  const store = await openStore(location);
  try {
    await store.beginAlone();
    await clear(store, replace);
    // The schema that the backup was made with, its rows, then the migrations written since.
    await store.run(`${CREATE_LEDGER}; ${migrationScript(store.provider, [], migrations)}`);
    const rows = await load(store, backup, tables);
    await store.run(migrationScript(store.provider, migrations));
    await store.commit();
    return { createdAt: new Date(createdAt), rows };
  } catch (error) {
    if (isRefusal(error) || !(error instanceof Error)) throw error;
    throw new Refusal(
      "invalid",
      `La restauration a échoué (${error.message}) : rien n’a été modifié.`,
    );
  } finally {
    await store.close();
  }
}

/** Drops what Pupitre's migrations made, and nothing else. */
async function clear(store: Store, replace: boolean): Promise<void> {
  const applied = await appliedMigrations(store);
  if (applied.length === 0) return;
  const tables = tablesAfter(applied).toReversed();
  // A server that was merely started once has no account, and nothing to lose.
  if (!replace && (await firstColumn(store, 'SELECT "id" FROM "User" LIMIT 1')).length > 0) {
    throw new Refusal(
      "conflict",
      "Cette base contient déjà des données : rien n’a été modifié. Restaurez dans une base vide, ou ajoutez --force pour les remplacer définitivement.",
    );
  }
  const types = migrationScript(store.provider, [], applied).matchAll(/CREATE TYPE ("\w+")/g);
  await store.run(
    [
      ...tables.map(({ name }) => `DROP TABLE "${name}"`),
      ...[...types].map(([, name]) => `DROP TYPE IF EXISTS ${name}`),
      'DROP TABLE "_migrations"',
    ].join(";"),
  );
}

async function load(store: Store, { lines }: Backup, tables: Table[]): Promise<Restored["rows"]> {
  const counts: Restored["rows"] = new Map();
  let target = { name: "", columns: [] as string[], types: [] as (string | undefined)[] };
  let batch: Row[] = [];
  let length = 0;
  let total = 0;
  let complete = false;

  async function flush(): Promise<void> {
    if (batch.length === 0) return;
    await store.insert(target.name, target.columns, batch);
    counts.set(target.name, (counts.get(target.name) ?? 0) + batch.length);
    total += batch.length;
    [batch, length] = [[], 0];
  }

  for await (const line of lines) {
    if (complete) throw damaged();
    if (Array.isArray(line)) {
      if (line.length !== target.columns.length) throw damaged();
      batch.push(line.map((value, column) => decode(value, target.types[column])));
      for (const value of line) length += typeof value === "string" ? value.length : 0;
      if (batch.length >= BATCH_ROWS || length >= BATCH_LENGTH) await flush();
      continue;
    }
    await flush();
    const mark = markSchema.safeParse(line).data;
    if (mark && "end" in mark && mark.rows === total) complete = true;
    else if (mark && "table" in mark) {
      // Names from the file reach a query only if the schema has them.
      const table = tables.find(({ name }) => name === mark.table);
      const types = mark.columns.map((column) => table?.columns.get(column));
      if (types.includes(undefined)) throw damaged();
      target = { name: mark.table, columns: mark.columns, types };
    } else throw damaged();
  }
  if (!complete) throw damaged();
  return counts;
}
