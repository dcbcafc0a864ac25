import type { TestProject } from "vitest/node";
import { startScratchPostgres } from "../../scripts/scratch-postgres";

export default async function setup(project: TestProject) {
  const postgres = await startScratchPostgres();
  project.config.env = { TEST_POSTGRES_URL: postgres.url };
  return () => postgres.remove();
}
