import { pipeline, type Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { Refusal } from "@/domain/refusal";
import type { Location } from "../db/location";
import { encode, FORMAT, FORMAT_VERSION, type Header } from "./format";
import { openStore } from "./open-store";
import { appliedMigrations, quoted } from "./store";
import { tablesAfter } from "./tables";

const CHUNK_LENGTH = 1 << 18;

async function* lines(location: Location): AsyncGenerator<unknown> {
  const store = await openStore(location);
  try {
    await store.beginSnapshot();
    const migrations = await appliedMigrations(store);
    if (migrations.length === 0) {
      throw new Refusal("invalid", "Cette base ne contient aucune donnée de Pupitre.");
    }
    const createdAt = new Date().toISOString();
    yield { format: FORMAT, version: FORMAT_VERSION, createdAt, migrations } satisfies Header;

    let rows = 0;
    for (const { name, columns } of tablesAfter(migrations)) {
      yield { table: name, columns: [...columns.keys()] };
      const types = [...columns.values()];
      // Whoever held the login secret could sign in as anyone.
      const filter = name === "Setting" ? `WHERE "key" NOT LIKE 'secret.%'` : "";
      for await (const row of store.select(
        `SELECT ${quoted(columns.keys())} FROM "${name}" ${filter}`,
      )) {
        rows++;
        yield row.map((value, column) => encode(value, types[column]));
      }
    }
    yield { end: true, rows };
  } finally {
    await store.close();
  }
}

/** Compressing each short line by itself would take several times as long. */
async function* chunks(values: AsyncIterable<unknown>): AsyncGenerator<string> {
  let chunk = "";
  for await (const value of values) {
    chunk += `${JSON.stringify(value)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

/** The database at one instant, whatever a class writes meanwhile. It never migrates nor writes. */
export function createBackup(location: Location): Readable {
  // A failure reaches the reader, since it destroys the stream with its error.
  return pipeline(chunks(lines(location)), createGzip({ level: 3 }), () => {});
}
