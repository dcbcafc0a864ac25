import Database from "libsql";
import { LRUCache } from "lru-cache";

/** Other statements, such as a PRAGMA, may act when they are prepared. */
const REUSABLE = /^(SELECT|INSERT|UPDATE|DELETE) /;

/** libsql prepares a statement and describes its columns at every query: half of what a small one costs. */
export class SqliteConnection extends Database {
  readonly #prepared = new LRUCache<string, Database.Statement>({
    maxSize: 500_000,
    maxEntrySize: 5000,
    sizeCalculation: (_, sql) => sql.length,
    memoMethod: (sql) => {
      const statement = super.prepare(sql);
      const columns = statement.columns();
      return Object.assign(statement, { columns: () => columns });
    },
  });

  override prepare = ((sql: string) =>
    REUSABLE.test(sql)
      ? this.#prepared.memo(sql)
      : super.prepare(sql)) as Database.Database["prepare"];
}
