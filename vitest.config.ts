import { defineConfig } from "vitest/config";
import { HAS_POSTGRES } from "./scripts/programs.js";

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
      ...(HAS_POSTGRES ? [postgresql] : []),
      { name: "system", include: ["tests/system/**/*.test.ts"] },
      ...(process.env.npm_lifecycle_event === "test:install"
        ? [{ name: "install", include: ["tests/install/*.test.ts"] }]
        : []),
    ].map((test) => ({ extends: true, test })),
  },
});
