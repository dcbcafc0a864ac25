// `npm run db:migration <name>` writes the next migration for both databases.
// Each one keeps the schema that it leads to, and the next is the difference from that.
import fs from "node:fs";
import path from "node:path";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as engine from "@prisma/schema-engine-wasm/schema_engine_bg";
import { startScratchPostgres } from "./scratch-postgres";
import { ROOT } from "./shell.js";

const name = process.argv[2] ?? "";
if (!/^[a-z_]+$/.test(name)) throw new Error("Usage: npm run db:migration <name_in_snake_case>");

// The wasm engine, because the native one is a download from outside the registries.
const binary = path.join(ROOT, "node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm");
const { instance } = await WebAssembly.instantiate(fs.readFileSync(binary), {
  "./schema_engine_bg.js": engine as WebAssembly.ModuleImports,
});
(engine as unknown as { __wbg_set_wasm(exports: unknown): void }).__wbg_set_wasm(instance.exports);
(instance.exports.__wbindgen_start as () => void)();

const folder = (...parts: string[]): string => path.join(ROOT, "prisma/migrations", ...parts);
fs.mkdirSync(folder("sqlite"), { recursive: true });
const earlier = fs.readdirSync(folder("sqlite")).sort();
const last = earlier.at(-1);
const next = `${String(earlier.length + 1).padStart(4, "0")}_${name}`;
const current = path.join(ROOT, "prisma/schema.prisma");

// The engine asks each database for its version, even to compare two files.
const postgres = await startScratchPostgres();
process.on("exit", () => postgres.remove());
const factories = {
  sqlite: new PrismaLibSql({ url: ":memory:" }),
  postgresql: new PrismaPg({ connectionString: postgres.url }),
};

for (const [provider, factory] of Object.entries(factories)) {
  const read = (file: string): string =>
    fs.readFileSync(file, "utf8").replace('provider = "sqlite"', `provider = "${provider}"`);
  const target = (file: string): engine.DiffTarget => ({
    tag: "schemaDatamodel",
    files: [{ path: file, content: read(file) }],
  });
  const adapter = bindMigrationAwareSqlAdapterFactory(factory);
  const differ = await engine.SchemaEngine.new(
    { datamodels: [[current, read(current)]] },
    () => {},
    adapter,
  );
  const { stdout } = await differ.diff({
    from: last ? target(folder("sqlite", last, "schema.prisma")) : { tag: "empty" },
    to: target(current),
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  fs.mkdirSync(folder(provider, next), { recursive: true });
  fs.writeFileSync(folder(provider, next, "migration.sql"), stdout ?? "");
}
fs.copyFileSync(current, folder("sqlite", next, "schema.prisma"));
console.log(`Wrote prisma/migrations/*/${next}`);
process.exit(0);
