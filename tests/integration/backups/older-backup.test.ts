import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "@/server/backups/open-store";
import { restoreBackup } from "@/server/backups/restore-backup";
import { firstColumn } from "@/server/backups/store";
import { databaseLocation } from "@/server/db/location";
import { loadSettings } from "@/server/settings";
import { createPostgresDatabase, scratchFolder } from "../../support/database";

const ROOT = path.join(import.meta.dirname, "../../..");
const laterRelease = scratchFolder();
vi.mock("@/server/package-root", () => ({ packageRoot: () => laterRelease }));

test("a later release migrates the rows of an older backup", async () => {
  onTestFinished(() => fs.rmSync(laterRelease, { recursive: true }));
  const postgres = process.env.TEST_POSTGRES_URL;
  loadSettings({
    PUPITRE_DATA_DIR: laterRelease,
    DATABASE_URL: postgres && (await createPostgresDatabase(postgres)),
  });
  const location = databaseLocation();
  const migrations = path.join(laterRelease, "prisma/migrations");
  fs.cpSync(path.join(ROOT, "prisma/migrations"), migrations, { recursive: true });
  const next = path.join(migrations, location.provider, "9999_rename");
  fs.mkdirSync(next);
  fs.writeFileSync(
    path.join(next, "migration.sql"),
    `ALTER TABLE "User" RENAME COLUMN "studentNumber" TO "card"; UPDATE "User" SET "card" = 'E' || "card";`,
  );

  const backup = path.join(ROOT, "tests/fixtures/backups/format-1-0001_init.jsonl.gz");
  await restoreBackup(location, fs.createReadStream(backup));
  const store = await openStore(location);
  onTestFinished(() => store.close());
  await store.beginSnapshot();
  expect(await firstColumn(store, 'SELECT "card" FROM "User" WHERE "card" IS NOT NULL')).toEqual([
    "E00210407",
  ]);
});
