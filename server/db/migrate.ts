import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Client } from "pg";
import { Refusal } from "@/domain/refusal";
import { packageRoot } from "../package-root";
import type { Location } from "./location";

export const CREATE_LEDGER = 'CREATE TABLE IF NOT EXISTS "_migrations" (name TEXT PRIMARY KEY)';
export const READ_LEDGER = 'SELECT name FROM "_migrations"';

/** The migrations still to apply, each with its ledger row, so that both commit together. */
export function pendingScript(folder: string, applied: string[], only?: string[]): string {
  const known = fs.readdirSync(folder).sort();
  const unknown = [...applied, ...(only ?? [])].find((name) => !known.includes(name));
  if (unknown) {
    throw new Refusal(
      "conflict",
      `Ces données viennent d’une version plus récente de Pupitre (migration « ${unknown} »). Mettez Pupitre à jour : rien n’a été modifié.`,
    );
  }
  return known
    .filter((name) => !applied.includes(name) && (only?.includes(name) ?? true))
    .map((name) => {
      const sql = fs.readFileSync(path.join(folder, name, "migration.sql"), "utf8");
      return `${sql}\n;INSERT INTO "_migrations" VALUES ('${name}');`;
    })
    .join("\n");
}

async function migrateSqlite(file: string, folder: string): Promise<void> {
  const { createClient } = await import("@libsql/client");
  const client = createClient({ url: pathToFileURL(file).href, timeout: 5000 });
  try {
    await client.execute(CREATE_LEDGER);
    const applied = (await client.execute(READ_LEDGER)).rows.map((row) => row.name as string);
    const script = pendingScript(folder, applied);
    if (!script) return;
    if (applied.length > 0) {
      const stamp = new Date().toISOString().replaceAll(":", "-");
      await client.execute("VACUUM INTO ?", [`${file}.avant-migration-${stamp}`]);
    }
    // Off before BEGIN, where it is still possible: rebuilding a table would delete its child rows.
    await client.executeMultiple(`PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE; ${script} COMMIT;`);
  } finally {
    client.close();
  }
}

export async function connectPostgres(url: string): Promise<Client> {
  const { default: pg } = await import("pg");
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  await client.connect().catch((error: Error) => {
    throw new Refusal(
      "invalid",
      `Réglage incorrect : la base de DATABASE_URL ne répond pas (${error.message}).`,
    );
  });
  return client;
}

async function migratePostgres(url: string, folder: string): Promise<void> {
  const client = await connectPostgres(url);
  try {
    // Replicas that start together take turns.
    await client.query(
      `BEGIN; SELECT pg_advisory_xact_lock(hashtext('pupitre')); ${CREATE_LEDGER}`,
    );
    const { rows } = await client.query<{ name: string }>(READ_LEDGER);
    const applied = rows.map((row) => row.name);
    await client.query(`${pendingScript(folder, applied)} COMMIT`);
  } finally {
    await client.end();
  }
}

export function migrationsRoot(): string {
  return path.join(packageRoot(), "prisma/migrations");
}

export function migrate(location: Location, root = migrationsRoot()): Promise<void> {
  const folder = path.join(root, location.provider);
  return location.provider === "sqlite"
    ? migrateSqlite(location.file, folder)
    : migratePostgres(location.url, folder);
}
