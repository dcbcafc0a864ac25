import fs from "node:fs";
import path from "node:path";
import Database from "libsql";
import { inUse, quoted, type Row, type Store } from "./store";

/** A read. A change of locking mode needs one before it to be reversible, and one after it to let go. */
const TOUCH = "SELECT 1 FROM sqlite_schema LIMIT 0";

/** As Prisma's adapter writes them, since SQLite compares dates as text. */
function stored(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString().replace("Z", "+00:00");
  return typeof value === "boolean" ? Number(value) : value;
}

export function openSqliteStore(file: string): Store {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const database = new Database(file, { timeout: 2000 });
  const run = async (script: string): Promise<void> => void database.exec(script);
  return {
    provider: "sqlite",
    run,
    select: (query) => database.prepare(query).raw().iterate() as Iterable<Row>,
    async insert(table, columns, rows) {
      const slots = columns.map(() => "?").join();
      const insert = database.prepare(
        `INSERT INTO "${table}" (${quoted(columns)}) VALUES (${slots})`,
      );
      for (const row of rows) insert.run(row.map(stored));
    },
    hasTable: async (name) =>
      database.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?").all([name]).length > 0,
    beginSnapshot: () => run("BEGIN"),
    // In WAL mode even an idle connection holds a lock, which the exclusive mode runs into.
    beginAlone: () =>
      run(
        `${TOUCH}; PRAGMA foreign_keys = OFF; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE`,
      ).catch((error: { code?: string }) => {
        throw error.code === "SQLITE_BUSY" ? inUse() : error;
      }),
    async commit() {
      if (database.prepare("PRAGMA foreign_key_check").all().length > 0) {
        throw new Error("FOREIGN KEY constraint failed");
      }
      await run("COMMIT");
    },
    async close() {
      if (database.inTransaction) await run("ROLLBACK");
      // libsql keeps the connection, and so its lock, until its statements are garbage-collected.
      await run(`PRAGMA locking_mode = NORMAL; ${TOUCH}`).catch(() => {});
      database.close();
    },
  };
}
