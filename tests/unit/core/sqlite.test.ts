import fs from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { createClient } from "@libsql/client";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { PrismaClient } from "@/generated/sqlite/client";
import { migrate } from "@/server/db/migrate";
import { DurableSqlite } from "@/server/db/sqlite-adapter";
import { scratchFolder } from "../../support/database";

let folder: string;
let file: string;
let prisma: PrismaClient;
let outsider: ReturnType<typeof createClient>;

beforeEach(async () => {
  folder = scratchFolder();
  file = path.join(folder, "pupitre.db");
  await migrate({ provider: "sqlite", file });
  prisma = new PrismaClient({ adapter: new DurableSqlite({ url: `file:${file}`, timeout: 20 }) });
  await prisma.setting.count();
  outsider = createClient({ url: `file:${file}` });
});

afterEach(async () => {
  await prisma.$disconnect();
  outsider.close();
  fs.rmSync(folder, { recursive: true });
});

const write = (key: string, client: Pick<PrismaClient, "setting"> = prisma) =>
  client.setting.create({ data: { key, value: "" } });
const committed = async () =>
  (await outsider.execute('SELECT key FROM "Setting" ORDER BY key')).rows.map((row) => row.key);

describe("an acknowledged write is on disk", () => {
  test("when someone else's transaction rolls back around it", async () => {
    const doomed = prisma.$transaction(async (tx) => {
      await write("doomed", tx);
      await delay(50);
      throw new Error("undo");
    });
    const [outcome] = await Promise.allSettled([doomed, delay(20).then(() => write("kept"))]);
    expect(outcome.status).toBe("rejected");
    expect(await committed()).toEqual(["kept"]);
  });

  test("after the database was busy", async () => {
    const lock = await outsider.transaction("write");
    await expect(write("refused")).rejects.toThrow(/./);
    await expect(prisma.$transaction((tx) => write("refused too", tx))).rejects.toThrow(/./);
    await lock.rollback();
    await write("kept");
    await prisma.$transaction((tx) => write("kept too", tx));
    expect(await committed()).toEqual(["kept", "kept too"]);
  });

  test("after a COMMIT failed", async () => {
    const failing = prisma.$transaction(async (tx) => {
      await tx.$executeRaw`PRAGMA defer_foreign_keys = ON`;
      await write("doomed", tx);
      await tx.team.create({ data: { sessionId: "missing" } });
    });
    await expect(failing).rejects.toThrow(/foreign ?key/i);
    await write("kept");
    expect(await committed()).toEqual(["kept"]);
  });
});

test("transactions share one connection", async () => {
  await prisma.$executeRaw`CREATE TEMP TABLE seen (n)`;
  for (let n = 0; n < 20; n++)
    await prisma.$transaction((tx) => tx.$executeRaw`INSERT INTO seen VALUES (${n})`);
  expect(await prisma.$queryRaw`SELECT n FROM seen`).toHaveLength(20);
});

describe("migrations", () => {
  function nextRelease(sql: string) {
    const root = path.join(folder, "migrations");
    fs.cpSync("prisma/migrations", root, { recursive: true });
    fs.mkdirSync(path.join(root, "sqlite/9999_next"));
    fs.writeFileSync(path.join(root, "sqlite/9999_next/migration.sql"), sql);
    return migrate({ provider: "sqlite", file }, root);
  }

  test("lead to the current schema", () => {
    const last = fs.readdirSync("prisma/migrations/sqlite").sort().at(-1);
    expect(fs.readFileSync(`prisma/migrations/sqlite/${last}/schema.prisma`, "utf8")).toBe(
      fs.readFileSync("prisma/schema.prisma", "utf8"),
    );
    expect(fs.readdirSync("prisma/migrations/postgresql")).toEqual(
      fs.readdirSync("prisma/migrations/sqlite"),
    );
  });

  test("copy the database first, and an older release then refuses it", async () => {
    await write("before");
    await nextRelease('DELETE FROM "Setting"');
    const copy = fs.readdirSync(folder).find((name) => name.includes("avant-migration"));
    const saved = createClient({ url: `file:${path.join(folder, copy!)}` });
    expect((await saved.execute('SELECT key FROM "Setting"')).rows).toEqual([{ key: "before" }]);
    saved.close();
    await expect(migrate({ provider: "sqlite", file })).rejects.toThrow(/version plus récente/);
  });

  test("change nothing when one fails", async () => {
    await write("before");
    await expect(nextRelease('DELETE FROM "Setting"; NOT SQL')).rejects.toThrow(/syntax/);
    expect(await committed()).toEqual(["before"]);
    await migrate({ provider: "sqlite", file });
  });

  test("keep child rows when a table is rebuilt", async () => {
    const links = { create: { tokenHash: "h", expiresAt: new Date() } };
    await prisma.user.create({
      data: { email: "a@example.org", firstName: "A", lastName: "B", role: "admin", links },
    });
    await nextRelease(
      'CREATE TABLE "new" AS SELECT * FROM "User"; DROP TABLE "User"; ALTER TABLE "new" RENAME TO "User"',
    );
    expect(await prisma.accessLink.count()).toBe(1);
  });
});
