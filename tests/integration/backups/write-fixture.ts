// `npx tsx tests/integration/backups/write-fixture.ts` adds a backup of the current schema to the
// fixtures. Run it for each release that has a new migration, and never change an earlier one.
import fs from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { createBackup } from "@/server/backups/create-backup";
import { FORMAT_VERSION } from "@/server/backups/format";
import { databaseLocation } from "@/server/db/location";
import { migrationsRoot } from "@/server/db/migrate";
import { openFreshDatabase } from "../../support/database";
import { makePopulatedClass } from "../../support/populated-class";

const migration = fs.readdirSync(path.join(migrationsRoot(), "sqlite")).sort().at(-1);
const name = `format-${FORMAT_VERSION}-${migration}.jsonl.gz`;
const file = path.join(import.meta.dirname, "../../fixtures/backups", name);

const database = await openFreshDatabase();
await (await makePopulatedClass()).advanceTo("published");
await pipeline(createBackup(databaseLocation()), fs.createWriteStream(file));
await database.remove();
console.log(`Wrote ${file}`);
