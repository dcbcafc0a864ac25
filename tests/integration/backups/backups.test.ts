import fs from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterEach, expect, onTestFinished, test } from "vitest";
import { checkPassword } from "@/server/auth/check-password";
import { createBackup } from "@/server/backups/create-backup";
import { restoreBackup } from "@/server/backups/restore-backup";
import { tablesAfter } from "@/server/backups/tables";
import { db, transaction } from "@/server/db/client";
import { databaseLocation } from "@/server/db/location";
import { migrationsRoot } from "@/server/db/migrate";
import { closeDatabase } from "@/server/db/open";
import { readTeamAnswer } from "@/server/drafts/read-team-answer";
import { readMarkedCopy } from "@/server/grades/read-marked-copy";
import { instance } from "@/server/instance";
import { loadSettings } from "@/server/settings";
import { attachDatabase, createPostgresDatabase, scratchFolder } from "../../support/database";
import { dumpDatabase, MODELS } from "../../support/dump-database";
import { makeUser } from "../../support/factories";
import { DRAFT_TEXT, makePopulatedClass, PASSWORD, PHOTO } from "../../support/populated-class";
import { runPupitre } from "../../support/run-pupitre";

const FIXTURES = path.join(import.meta.dirname, "../../fixtures/backups");
const fixtures = fs.readdirSync(FIXTURES).map((name) => path.join(FIXTURES, name));

afterEach(closeDatabase);

/** Settings for a database that nothing has opened yet. */
async function emptyPlace(postgres = process.env.TEST_POSTGRES_URL) {
  const folder = scratchFolder();
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return {
    PUPITRE_DATA_DIR: folder,
    DATABASE_URL: postgres && (await createPostgresDatabase(postgres)),
  };
}

const withoutSecrets = (dump: Record<string, string[]>) => ({
  ...dump,
  Setting: dump.Setting!.filter((row) => !row.includes('"secret.')),
});

test("a backup covers every model of the schema, and only the types that it can carry", () => {
  const folder = path.join(migrationsRoot(), "sqlite");
  const tables = tablesAfter(fs.readdirSync(folder));
  expect(tables.map(({ name }) => name).sort()).toEqual(MODELS.toSorted());
  const types = new Set(tables.flatMap(({ columns }) => [...columns.values()]));
  expect([...types].sort()).toEqual(["BLOB", "BOOLEAN", "DATETIME", "INTEGER", "TEXT"]);
  // A restore would have to move PostgreSQL's sequences.
  expect(fs.readFileSync(path.join(folder, "../../schema.prisma"), "utf8")).not.toContain(
    "autoincrement",
  );
});

test("everything but the secrets comes back, by way of SQLite too", async () => {
  const [source, sqlite, target] = [await emptyPlace(), await emptyPlace(""), await emptyPlace()];
  await attachDatabase(source);
  await (await makePopulatedClass()).advanceTo("published");
  await db().setting.createMany({
    data: [
      { key: "secret.model", value: "clé-du-modèle" },
      { key: "retention.months", value: "12" },
    ],
  });
  const [before, secret] = [withoutSecrets(await dumpDatabase()), instance.secret];

  for (const [from, to] of [
    [source, sqlite],
    [sqlite, target],
  ] as const) {
    const file = path.join(from.PUPITRE_DATA_DIR, "copie.gz");
    expect(await runPupitre(["backup", file], from)).toMatchObject({ status: 0 });
    expect(fs.statSync(file).mode & 0o077).toBe(0);
    const text = gunzipSync(fs.readFileSync(file)).toString();
    expect([secret, "clé-du-modèle"].filter((each) => text.includes(each))).toEqual([]);
    expect((await runPupitre(["restore", file], to)).stdout).toMatch(/5\scomptes, 1\sséance/);
    await attachDatabase(to);
    expect(withoutSecrets(await dumpDatabase())).toEqual(before);
    const expiresAt = new Date("2040-10-28T00:30:00.250Z");
    expect(await db().accessLink.count({ where: { expiresAt } })).toBe(1);
  }
  expect(instance.secret).not.toBe(secret);
});

test("a backup taken while a class writes shows one instant", async () => {
  await attachDatabase(await emptyPlace());
  const writeBoth = () =>
    transaction(async (tx) => {
      // Large, so that the backup takes several turns over each table.
      await makeUser("student", "Léa Roy", { studentNumber: "0".repeat(50_000) });
      await tx.auditEvent.create({
        data: { action: "account.created", detail: "x".repeat(50_000) },
      });
    });
  for (let count = 0; count < 30; count++) await writeBoth();
  const backup = createBackup(databaseLocation());
  const chunks: Buffer[] = [];
  let writes = 0;
  const reading = (async () => {
    for await (const chunk of backup) chunks.push(chunk);
  })();
  for (; !backup.readableEnded; writes++) {
    await writeBoth();
    await new Promise(setImmediate);
  }
  await reading;

  loadSettings(await emptyPlace());
  const { rows } = await restoreBackup(databaseLocation(), Readable.from(chunks));
  expect(rows.get("User")).toBe(rows.get("AuditEvent"));
  expect(rows.get("User")).toBeGreaterThanOrEqual(30);
  expect(rows.get("User")).toBeLessThan(30 + writes);
});

test("a restore overwrites nothing unasked, under a running server, or from a bad file", async () => {
  const [place, file] = [await emptyPlace(), fixtures.at(-1)!];
  const kept = path.join(place.PUPITRE_DATA_DIR, "avant.gz");
  const restore = (...args: string[]) => runPupitre(["restore", ...args], place);
  const refused = (cause: string) => ({ status: 1, stderr: expect.stringContaining(cause) });
  const rowsOf = (bytes: Buffer) => gunzipSync(bytes).toString().split("\n").slice(1);
  const held = async () => {
    await runPupitre(["backup", "--force", kept], place);
    return rowsOf(fs.readFileSync(kept));
  };
  await restore(file);
  const before = await held();
  expect(await restore(file)).toMatchObject(refused("--force"));
  expect(await runPupitre(["backup", kept], place)).toMatchObject(refused("existe déjà"));

  const whole = fs.readFileSync(file);
  const edited = (from: string | RegExp, to: string) =>
    gzipSync(gunzipSync(whole).toString().replace(from, to));
  const bad = path.join(place.PUPITRE_DATA_DIR, "mauvaise.gz");
  for (const [bytes, cause] of [
    [whole.subarray(0, -20), "tronqué"],
    [edited(/\{"end".*/, ""), "tronqué"],
    [edited(/(\{"table":"Enrollment".*\n\[")/, "$1orphelin-"), "a échoué"],
  ] as const) {
    fs.writeFileSync(bad, bytes);
    expect(await restore("--force", bad)).toMatchObject(refused(cause));
  }
  expect(await held()).toEqual(before);

  fs.writeFileSync(bad, edited("Aubert", "Autrement"));
  expect(await restore("--force", bad)).toMatchObject({ status: 0 });
  await attachDatabase(place);
  expect(await db().user.count({ where: { lastName: "Autrement" } })).toBe(1);
  expect(await restore("--force", file)).toMatchObject(refused("Arrêtez"));
});

test("a newer backup, or another file, is refused before any database is made", async () => {
  const location = {
    provider: "sqlite",
    file: path.join((await emptyPlace("")).PUPITRE_DATA_DIR, "n.db"),
  } as const;
  const text = gunzipSync(fs.readFileSync(fixtures.at(-1)!)).toString();
  const restore = (bytes: Buffer) => restoreBackup(location, Readable.from([bytes]));
  await expect(restore(gzipSync(text.replace(/"version":\d+/, '"version":99')))).rejects.toThrow(
    /plus récente/,
  );
  await expect(restore(gzipSync(text.replace('"]}', '","9999_futur"]}')))).rejects.toThrow(
    /plus récente/,
  );
  await expect(restore(Buffer.from("Prénom;Nom"))).rejects.toThrow(/n’est pas une sauvegarde/);
  expect(fs.existsSync(location.file)).toBe(false);
});

test.each(fixtures)("this release opens %s", async (file) => {
  const place = await emptyPlace();
  expect(await runPupitre(["restore", file], place)).toMatchObject({ status: 0, stderr: "" });
  await attachDatabase(place);
  const alice = (await checkPassword("alice.aubert@ecole.example", PASSWORD, "test"))!;
  const { sessionId, teamId } = await db().enrollment.findFirstOrThrow({
    where: { userId: alice.id },
  });
  const { copy } = await readMarkedCopy(alice, sessionId);
  expect(copy?.exercises[0]?.mark).toEqual({ state: "graded", points: 1250 });
  expect((await readTeamAnswer(teamId, "resilience"))?.texts.code).toBe(DRAFT_TEXT);
  expect([...(await db().upload.findFirstOrThrow({ where: { teamId } })).bytes]).toEqual([
    ...PHOTO,
  ]);
});
