import { db } from "../db/client";
import { databaseLocation } from "../db/location";

/** SQLite zeroes what it deletes, but keeps the earlier pages in its log until that is emptied. */
export async function dropDeletedPages(): Promise<void> {
  if (databaseLocation().provider === "sqlite")
    await db().$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
}
