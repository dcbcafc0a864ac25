import pg from "pg";
import { connectPostgres } from "../db/migrate";
import { inUse, quoted, type Row, type Store } from "./store";

const ROWS_AT_ONCE = 100;

/** The driver would write a date in this machine's zone, and PostgreSQL cannot store a NUL. */
function stored(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString();
  return typeof value === "string" ? value.replaceAll("\0", "") : value;
}

export async function openPostgresStore(url: string): Promise<Store> {
  const client = await connectPostgres(url);
  // A lost connection also fails the query under way, or the next one.
  client.on("error", () => {});
  client.setTypeParser(pg.types.builtins.TIMESTAMP, (text: string) => text);
  const run = async (script: string): Promise<void> => {
    await client.query(script);
  };
  return {
    provider: "postgresql",
    run,
    async *select(query) {
      await run(`DECLARE reading NO SCROLL CURSOR FOR ${query}`);
      for (let count = ROWS_AT_ONCE; count === ROWS_AT_ONCE;) {
        const text = `FETCH ${ROWS_AT_ONCE} FROM reading`;
        const { rows } = await client.query<Row>({ text, rowMode: "array" });
        count = rows.length;
        yield* rows;
      }
      await run("CLOSE reading");
    },
    async insert(table, columns, rows) {
      let slot = 0;
      const tuples = rows.map((row) => `(${row.map(() => `$${++slot}`).join()})`);
      const insert = `INSERT INTO "${table}" (${quoted(columns)}) VALUES ${tuples.join()}`;
      await client.query(insert, rows.flat().map(stored));
    },
    async hasTable(name) {
      const { rowCount } = await client.query("SELECT WHERE to_regclass($1) IS NOT NULL", [
        quoted([name]),
      ]);
      return rowCount === 1;
    },
    beginSnapshot: () =>
      run("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL DateStyle = ISO"),
    async beginAlone() {
      // The lock that a starting server waits for.
      await run("BEGIN; SELECT pg_advisory_xact_lock(hashtext('pupitre'))");
      const others = await client.query(`SELECT FROM pg_stat_activity
        WHERE datname = current_database() AND usename = session_user
        AND backend_type = 'client backend' AND pid != pg_backend_pid()`);
      if (others.rowCount) throw inUse();
    },
    commit: () => run("COMMIT"),
    close: () => client.end(),
  };
}
