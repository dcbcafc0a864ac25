import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import pg from "pg";
import { closeDatabase, openDatabase } from "@/server/db/open";
import { instance, loadSecret } from "@/server/instance";
import { log } from "@/server/log";
import { loadSettings } from "@/server/settings";

export function scratchFolder() {
  return fs.mkdtempSync(path.join(os.tmpdir(), "pupitre-test-"));
}

export async function createPostgresDatabase(serverUrl: string) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`CREATE DATABASE ${name} STRATEGY FILE_COPY`);
  await client.end();
  return new URL(`/${name}`, serverUrl).href;
}

/** Points this process's `db()` at the database that these settings name. */
export async function attachDatabase(env: Record<string, string | undefined>) {
  await closeDatabase();
  log.level = "error";
  instance.address = loadSettings(env).PUPITRE_PUBLIC_URL ?? "http://localhost:3000";
  await openDatabase();
  await loadSecret();
}

/** An empty database: on the PostgreSQL server that TEST_POSTGRES_URL names, otherwise SQLite. */
export async function openFreshDatabase() {
  const server = process.env.TEST_POSTGRES_URL;
  const folder = scratchFolder();
  const env = {
    PUPITRE_DATA_DIR: folder,
    DATABASE_URL: server ? await createPostgresDatabase(server) : "",
  };
  await attachDatabase(env);
  return {
    env,
    async remove() {
      await closeDatabase();
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}
