import { afterEach, beforeEach } from "vitest";
import { openFreshDatabase } from "./database";

/** Gives each test of the file its own database. `env` lets a child process open the same one. */
export function useFreshDatabase() {
  const current = {} as Awaited<ReturnType<typeof openFreshDatabase>>;
  beforeEach(async () => {
    Object.assign(current, await openFreshDatabase());
  });
  afterEach(() => current.remove());
  return current;
}
