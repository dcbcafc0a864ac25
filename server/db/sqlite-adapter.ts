import { fileURLToPath } from "node:url";
import {
  type Client,
  type Config,
  type InStatement,
  LibsqlError,
  type ResultSet,
  type Transaction,
} from "@libsql/client";
import { Sqlite3Client } from "@libsql/client/sqlite3";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { SqliteConnection } from "./sqlite-connection";

// Without `secure_delete`, what is erased stays readable in the file.
const SETUP = `PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON`;
const SQLITE_BUSY = 5;

/**
 * The stock adapter opens a connection for each transaction and never closes it, and after a
 * SQLITE_BUSY it acknowledges writes that it never commits. This one keeps a single connection,
 * which the adapter's own mutex hands to one user at a time.
 */
export class DurableSqlite extends PrismaLibSql {
  override createClient(config: Config): Client {
    const [file, options] = [fileURLToPath(config.url), { timeout: config.timeout ?? 5000 }];
    const client: Client = new Sqlite3Client(
      file,
      options,
      new SqliteConnection(file, options),
      "number",
    );
    const executeUnguarded = client.execute.bind(client);
    let configured = client.executeMultiple(SETUP);

    async function execute(statement: InStatement): Promise<ResultSet> {
      await configured;
      try {
        return await executeUnguarded(statement);
      } catch (error) {
        // The refused statement stays active, and would hold back every later commit.
        if (error instanceof LibsqlError && ((error.rawCode ?? 0) & 0xff) === SQLITE_BUSY) {
          client.reconnect();
          configured = client.executeMultiple(SETUP);
        }
        throw error;
      }
    }

    client.execute = execute;
    client.transaction = async () => {
      await execute("BEGIN IMMEDIATE");
      // `executeMultiple` rolls back whatever its script leaves open, a failed COMMIT included.
      const used: Pick<Transaction, "execute" | "commit" | "rollback"> = {
        execute,
        commit: () => client.executeMultiple("COMMIT"),
        rollback: () => client.executeMultiple(""),
      };
      return used as Transaction;
    };
    return client;
  }
}
