import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/programs.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that needs its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1366, height: 800 },
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--host-resolver-rules=MAP classe.test 127.0.0.1",
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
      ],
    },
  },
});
