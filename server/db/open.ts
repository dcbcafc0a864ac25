import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { PrismaClient } from "@/generated/sqlite/client";
import { connection } from "./client";
import { databaseLocation, type Location } from "./location";
import { migrate } from "./migrate";

async function connect(location: Location): Promise<PrismaClient> {
  if (location.provider === "sqlite") {
    const { DurableSqlite } = await import("./sqlite-adapter");
    const { PrismaClient } = await import("@/generated/sqlite/client");
    return new PrismaClient({
      adapter: new DurableSqlite({ url: pathToFileURL(location.file).href }),
    });
  }
  const { PrismaPg } = await import("@prisma/adapter-pg");
  const { createPostgresPool } = await import("./postgres-pool");
  const { PrismaClient } = await import("@/generated/postgresql/client");
  const adapter = new PrismaPg(createPostgresPool(location.url, 10), { disposeExternalPool: true });
  // Both clients come from one schema; the code is typed against the one with fewer features.
  return new PrismaClient({ adapter }) as unknown as PrismaClient;
}

/** Migrates, then connects `db()`. For start-up code only: pages find the database already open. */
export async function openDatabase(): Promise<void> {
  const location = databaseLocation();
  if (location.provider === "sqlite") {
    fs.mkdirSync(path.dirname(location.file), { recursive: true, mode: 0o700 });
  }
  await migrate(location);
  connection.client = await connect(location);
}

export async function closeDatabase(): Promise<void> {
  const { client } = connection;
  connection.client = undefined;
  await client?.$disconnect();
}
