import { AsyncLocalStorage } from "node:async_hooks";
import type { Prisma, PrismaClient } from "@/generated/sqlite/client";
import { singleton } from "../singleton";

export type * from "@/generated/sqlite/client";
export type Provider = "sqlite" | "postgresql";
export type Database = Prisma.TransactionClient;

export const connection = singleton<{ client?: PrismaClient }>("database", () => ({}));
const scope = singleton("transaction", () => new AsyncLocalStorage<{ open?: Database }>());

function client(): PrismaClient {
  if (!connection.client) throw new Error("openDatabase() has not been called");
  return connection.client;
}

/** Inside `transaction` this is the transaction: on SQLite, the outer client would wait for it for ever. */
export function db(): Database {
  return scope.getStore()?.open ?? client();
}

export function inTransaction(): boolean {
  return scope.getStore()?.open !== undefined;
}

/** A nested call joins the outer transaction. On SQLite it blocks every other query: keep it short. */
export function transaction<T>(work: (tx: Database) => Promise<T>, timeoutMs = 30_000): Promise<T> {
  const outer = scope.getStore()?.open;
  if (outer) return work(outer);
  return client().$transaction(
    async (tx) => {
      const current: { open?: Database } = { open: tx };
      try {
        return await scope.run(current, () => work(tx));
      } finally {
        // A timer started inside inherits the scope, and must not use the finished transaction.
        current.open = undefined;
      }
    },
    { maxWait: 30_000, timeout: timeoutMs },
  );
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "P2002";
}
