import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "@/scripts/free-port";
import { attachDatabase, scratchFolder } from "../support/database";
import { loginCookie, makeClass } from "../support/factories";

const run = promisify(execFile);
// As in a user's terminal: nothing of the npm that runs this test.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV|VITEST)/.test(name)),
);

const SOURCES = {
  async tarball(folder: string) {
    await run("npm", ["pack", "--pack-destination", folder], { env, maxBuffer: 1e8 });
    return path.join(folder, fs.readdirSync(folder)[0]!);
  },
  // The last commit, not the working tree.
  git: async () => `git+file://${process.cwd()}`,
};

test.each(Object.entries(SOURCES))(
  "installed from %s, it serves a class and marks an answer",
  { timeout: 900_000 },
  async (_, source) => {
    const cwd = scratchFolder();
    onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
    const spec = await source(cwd);
    await run("npm", ["install", "--prefix", cwd, spec], { cwd, env, maxBuffer: 1e8 });
    const pupitre = path.join(cwd, "node_modules/.bin/pupitre");
    const packageFiles = () =>
      fs.readdirSync(path.join(cwd, "node_modules/pupitre"), { recursive: true }).length;
    const installed = packageFiles();

    for (const [module, exercise] of [
      ["architecture-multi-agents", "resilience"],
      ["handoff", "chaine"],
    ]) {
      fs.copyFileSync(
        `content/${module}/${exercise}/private/solution.ts`,
        path.join(cwd, "answer.ts"),
      );
      const [result] = JSON.parse(
        (await run(pupitre, ["grade", exercise!, "answer.ts", "--json"], { cwd, env })).stdout,
      );
      expect(result).toMatchObject({ status: "graded", score: result.max });
    }

    const settings = { PORT: String(await freePort()), PUPITRE_DATA_DIR: path.join(cwd, "data") };
    const origin = `http://127.0.0.1:${settings.PORT}`;
    const server = spawn(pupitre, ["start"], {
      cwd,
      env: { ...env, ...settings },
      stdio: "ignore",
    });
    try {
      await vi.waitFor(async () => expect((await fetch(`${origin}/api/health`)).status).toBe(200), {
        timeout: 60_000,
      });
      await attachDatabase(settings);
      const { sessionId, students } = await makeClass();
      const headers = { cookie: (await loginCookie(students[0]!)).header };
      const page = await (
        await fetch(`${origin}/classe/${sessionId}/resilience`, { headers })
      ).text();
      expect(page).toContain("circuit breaker");
      const [version] = fs
        .readdirSync(path.join(cwd, "node_modules/pupitre/dist/bundles"))
        .filter((name) => !name.startsWith("."));
      const paths = [
        /\/_next\/static\/[^"]+\.js/.exec(page)![0],
        `/bundles/${version}/monaco.js`,
        `/api/sessions/${sessionId}/checks/resilience`,
      ];
      for (const asset of paths)
        expect([asset, (await fetch(origin + asset, { headers })).status]).toEqual([asset, 200]);
      expect(packageFiles()).toBe(installed);
    } finally {
      server.kill();
      await once(server, "exit");
    }
  },
);
