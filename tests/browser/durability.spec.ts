import { execFileSync } from "node:child_process";
import { findProgram } from "@/scripts/programs.js";
import { readTeamAnswer } from "@/server/drafts/read-team-answer";
import { expect, test } from "../support/browser";
import { playCrashRounds } from "../support/crash-rounds";
import { makeClass } from "../support/factories";

test("a server killed under write load loses nothing that it acknowledged", async () => {
  const result = await playCrashRounds({ rounds: 3, students: 10 });
  expect(result).toMatchObject({ lost: [], integrity: "ok" });
  expect(result.acknowledgedSaves).toBeGreaterThanOrEqual(15);
  expect(result.acknowledgedSubmissions).toBeGreaterThanOrEqual(3);
});

test.describe(() => {
  test.use({ ownServer: {} });
  test.skip(!process.env.CI && !findProgram("prlimit"), "needs util-linux");

  test("when the disk takes no more, the student is told, and all is saved once it does", async ({
    server,
    pageAs,
  }) => {
    const limitFileSize = (bytes: string) =>
      execFileSync("prlimit", ["--pid", String(server.pid()), `--fsize=${bytes}:`]);
    const { sessionId, students } = await makeClass();
    const stored = async () =>
      Object.values((await readTeamAnswer(students[0]!.teamId, "escalade"))?.texts ?? {}).join("");
    const page = await pageAs(students[0]!);
    await page.goto(`/classe/${sessionId}/escalade`);
    const field = page.getByRole("textbox", { name: "Deux métriques de pilotage" });
    const state = page.getByLabel("État de l’enregistrement");
    await field.pressSequentially("Avant.");
    await expect.poll(stored).toBe("Avant.");

    limitFileSize("1");
    await field.pressSequentially(" Pendant.");
    await expect(state).toContainText("Échec de l’enregistrement");
    await expect(page.getByText("son disque est peut-être plein")).toBeVisible();
    expect(await stored()).toBe("Avant.");

    limitFileSize("unlimited");
    await expect(state).toHaveText("Enregistré");
    await server.kill();
    expect(await stored()).toBe("Avant. Pendant.");
  });
});
