import pg from "pg";
import { log } from "../log";

/** A dropped connection emits `error` on its client, which ends the process if nobody listens. */
export function createPostgresPool(url: string, max: number): pg.Pool {
  const pool = new pg.Pool({ connectionString: url, max, connectionTimeoutMillis: 10_000 });
  const report = (err: Error): void => log.warn({ err }, "database connection lost");
  pool.on("error", report);
  pool.on("connect", (client) => client.on("error", report));
  return pool;
}
