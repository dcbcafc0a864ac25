import type { Server } from "node:http";
import { createAdapter } from "@socket.io/postgres-adapter";
import { createPostgresPool } from "../db/postgres-pool";
import { startLive } from "../live/start-live";
import { log } from "../log";

// The adapter passes what is too large for a notification through this table, and does not create it.
const CREATE_ATTACHMENTS = `
  SELECT pg_advisory_xact_lock(hashtext('pupitre'));
  CREATE UNLOGGED TABLE IF NOT EXISTS socket_io_attachments (
    id bigserial PRIMARY KEY, created_at timestamptz DEFAULT now(), payload bytea
  )`;

/** The live channel, with its events carried to every other process by PostgreSQL. */
export async function startSharedChannel(http: Server, url: string): Promise<() => Promise<void>> {
  // One connection listens and one publishes, which keeps events in order.
  const pool = createPostgresPool(url, 2);
  // The adapter never gives back a listening connection that dropped, and the pool would run dry.
  const lent = new Set<unknown>();
  pool
    .on("acquire", (client) => lent.add(client))
    .on("release", (_, client) => lent.delete(client));
  pool.on("connect", (client) =>
    client.once("end", () => setImmediate(() => lent.has(client) && client.release(true))),
  );

  await pool.query(CREATE_ATTACHMENTS);
  const errorHandler = (err: Error): void => log.warn({ err }, "a live event was not relayed");
  const stopLive = startLive(http, createAdapter(pool, { errorHandler }));
  return async () => {
    await stopLive();
    await pool.end();
  };
}
