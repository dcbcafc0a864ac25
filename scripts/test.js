import { prepare } from "./prepare.js";
import { findChromium, findProgram, HAS_NGINX, HAS_POSTGRES } from "./programs.js";
import { run, runTool } from "./shell.js";

function installChromium() {
  console.error("Installing Chromium…");
  if (process.getuid?.() === 0 && findProgram("apt-get")) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "chromium"], { DEBIAN_FRONTEND: "noninteractive" });
  } else {
    runTool("playwright/cli.js", ["install", "chromium"]);
  }
}

await prepare("site");
if (!findChromium()) installChromium();
run("npm", ["run", "-s", "lint"]);
run("npm", ["run", "-s", "types"]);
run(process.execPath, ["dist/cli.js", "check"]);
runTool("vitest/vitest.mjs", ["run"]);
runTool("playwright/cli.js", ["test"]);
if (!HAS_POSTGRES) console.error("PostgreSQL is not installed, so its tests did not run.");
if (!HAS_NGINX) console.error("nginx is not installed, so its test did not run.");
