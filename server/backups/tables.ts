import Database from "libsql";
import { CREATE_LEDGER } from "../db/migrate";
import { migrationScript } from "./store";

export interface Table {
  name: string;
  /** By name, each column's type as SQLite's migrations declare it. */
  columns: Map<string, string>;
}

/**
 * The tables that these migrations leave, parents first. Playing them in memory means that no list
 * has to follow the schema, and that both databases are described alike.
 */
export function tablesAfter(migrations: string[]): Table[] {
  const scratch = new Database(":memory:");
  const select = (sql: string, ...values: string[]): string[][] =>
    scratch.prepare(sql).raw().all(values) as string[][];
  try {
    scratch.exec(`${CREATE_LEDGER}; ${migrationScript("sqlite", [], migrations)}`);
    const ordered: Table[] = [];
    const seen = new Set<string>();
    const visit = (name: string): void => {
      if (seen.has(name)) return;
      seen.add(name);
      select('SELECT "table" FROM pragma_foreign_key_list(?)', name).flat().forEach(visit);
      const columns = select("SELECT name, type FROM pragma_table_info(?)", name);
      ordered.push({ name, columns: new Map(columns as [string, string][]) });
    };
    select(`SELECT name FROM sqlite_schema
      WHERE type = 'table' AND name != '_migrations' AND name NOT GLOB 'sqlite_*'`)
      .flat()
      .forEach(visit);
    return ordered;
  } finally {
    scratch.close();
  }
}
