import { db } from "../db/client";

/** The server answers only once its services, the grader included, have started: what is left is the database. */
export function isHealthy(): Promise<boolean> {
  return db().$queryRaw`SELECT 1`.then(
    () => true,
    () => false,
  );
}
