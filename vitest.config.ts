import { defineConfig } from "vitest/config";
import { findProgram } from "./scripts/programs.js";

const integration = ["tests/integration/**/*.test.ts"];
const postgresql = {
  name: "postgresql",
  include: integration,
  globalSetup: "tests/support/postgres-setup.ts",
};

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: "100%",
    projects: [
      { name: "unit", include: ["tests/unit/**/*.test.ts"] },
      { name: "sqlite", include: integration },
      // CI must never pass without it.
      ...(process.env.CI || findProgram("pg_ctl") ? [postgresql] : []),
    ].map((test) => ({ extends: true, test })),
  },
});
