import type { Page } from "@playwright/test";
import type { Report } from "@/domain/reports/report";
import type { WorkerReply } from "@/domain/reports/worker-messages";
import { gradeInFolder } from "@/server/checks/grade-answer";
import {
  BREAKER_INSIDE,
  CORRECT,
  edited,
  EXERCISE,
  REFERENCE,
  STARTER,
} from "../fixtures/resilience/corpus";
import { FAULTS } from "../fixtures/resilience/faults";
import { COUNTED_RUNAWAYS, inEachMission, SLOW_BUILT_IN } from "../fixtures/resilience/runaways";
import { MARKED_BY_OLD_CHECKS, submitCode } from "../fixtures/resilience/submit-code";
import { expect, expectAccessible, test } from "../support/browser";
import { makeClass } from "../support/factories";
import { replaceCode } from "../support/replace-code";

const FOUR_ATTEMPTS = edited(BREAKER_INSIDE, ...FAULTS.retry!["four attempts"]!);

async function openExercise(page: Page, sessionId: string) {
  await page.goto(`/classe/${sessionId}/resilience`);
  await expect(page.getByText("Échap puis Tab")).toBeVisible();
  await expect(page.getByRole("tab", { name: "Simulation" })).toBeVisible();
}

async function run(page: Page, code: string) {
  await replaceCode(page, /Votre code/, code);
  await page.getByRole("button", { name: "Exécuter" }).click();
}

test("a student runs code offline, reads the timeline, then compares with the reference", async ({
  pageAs,
  expectedErrors,
}) => {
  const { sessionId, students, advanceTo } = await makeClass({ students: 1 });
  const page = await pageAs(students[0]!);
  await openExercise(page, sessionId);
  const results = page.getByRole("tabpanel", { name: "Résultats" });

  // The editor's two workers load after it shows.
  await expect.poll(() => page.workers().length).toBe(3);
  await page.waitForLoadState("networkidle");
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await page.context().setOffline(true);
  await run(page, "const a = 1;\nconst b = ;");
  await expect(results.getByRole("list", { name: "Erreurs" })).toContainText(
    /Ligne 2.*Erreur de syntaxe/,
  );
  // The worker is ended, and the next one must start with no network either.
  await run(page, SLOW_BUILT_IN);
  await expect(results).toContainText("L’exécution a pris trop de temps");
  await run(page, FOUR_ATTEMPTS);
  await expect(results).toContainText(/4e appel à .* à t = \d,\d\ss\s; 3 tentatives au plus/);
  await page.context().setOffline(false);

  await page.getByRole("button", { name: "Agrandir le panneau" }).click();
  await results.getByLabel("Filtrer par identifiant de corrélation").selectOption({ index: 2 });
  await results.getByText(/^Journal \(/).click();
  await expect(
    results.getByRole("region", { name: "Journal" }).getByText("échec de enrichisseur"),
  ).toHaveCount(4);
  await results.getByText("Tableau des événements").click();
  await expect(results.getByRole("row", { name: /attente de/ })).toHaveCount(3);
  await expect(results.getByRole("row", { name: /dead letter \(attempts = 4/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Simulation" }).click();
  const summary = page.getByRole("region", { name: "Bilan" });
  await page.getByLabel("Taux d’échec").fill("0");
  await page.getByLabel("Durée de la panne").fill("0");
  await page.getByRole("button", { name: "Lancer 20 missions" }).click();
  await expect(summary).toHaveText(/complètes20.*dégradées0.*circuit0/);
  await expect(summary).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Durée de la panne").fill("20");
  await page.getByRole("button", { name: "Lancer 20 missions" }).click();
  await expect(summary).toHaveText(/dégradées[1-9].*circuit1/);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Rendre", exact: true }).click();
  const copy = page.getByRole("tabpanel", { name: "Copie rendue" });
  await expect(copy).toContainText("4e appel");
  await expect(copy).not.toContainText("erreur fatale");

  await advanceTo("unlocked");
  await page.reload();
  await page.getByRole("tab", { name: "Copie rendue" }).click();
  await expect(copy).toContainText(
    /1\. Retry4\s\/\s5.*Une erreur fatale n’est jamais rejouée cachée/,
  );
  await page.getByRole("tab", { name: "Comparaison" }).click();
  const comparison = page.getByRole("tabpanel", { name: "Comparaison" });
  await expect(comparison.getByRole("region", { name: "Solution de référence" })).toContainText(
    "class CircuitBreaker",
  );
  await expect(comparison.getByRole("region", { name: "Frise chronologique" })).toHaveCount(2);
  await expectAccessible(page);
});

test("the browser and the server give an answer the same report", async ({ pageAs }) => {
  const { sessionId, students } = await makeClass({ students: 1 });
  const page = await pageAs(students[0]!);
  const checksLoaded = page.waitForResponse(/checks\/resilience\?version=/);
  await openExercise(page, sessionId);
  const workerUrl = page
    .workers()
    .find((worker) => worker.url().includes("sandbox"))!
    .url();
  const checksUrl = (await checksLoaded).url();

  const sources = [
    STARTER,
    ...Object.values(CORRECT),
    ...Object.values(FAULTS).map((faults) => edited(BREAKER_INSIDE, ...Object.values(faults)[1]!)),
    ...COUNTED_RUNAWAYS.filter(([name]) => /endless loop|recursion|array|settles/.test(name)).map(
      ([, code]) => inEachMission(code),
    ),
    `${REFERENCE}\nlet depth = 0; try { (function down() { depth++; [1].map(down); })(); } catch {} console.log(depth, String(new Date()));`,
  ];
  const inBrowser = await page.evaluate(
    async ({ workerUrl, checksUrl, sources }) => {
      const worker = new Worker(workerUrl, { type: "module" });
      const reports: string[] = [];
      for (const source of sources) {
        worker.postMessage({ checksUrl, source });
        const reply = await new Promise<WorkerReply>((resolve) => {
          worker.onmessage = ({ data }) => data.kind !== "started" && resolve(data);
        });
        reports.push(JSON.stringify(reply.kind === "report" ? reply.report : reply));
      }
      return reports;
    },
    { workerUrl, checksUrl, sources },
  );
  for (const [index, source] of sources.entries()) {
    const { visible } = await gradeInFolder(EXERCISE, source);
    expect(JSON.parse(inBrowser[index]!) as Report, source.slice(-200)).toEqual(visible);
  }
});

test("an instructor sees which marks new checks would move, then accepts", async ({ pageAs }) => {
  const { sessionId, students, instructor } = await makeClass();
  await submitCode(students[0]!, REFERENCE, MARKED_BY_OLD_CHECKS);
  const page = await pageAs(instructor);
  await page.goto(`/seances/${sessionId}/verifications`);
  await page.getByRole("button", { name: "Relancer les vérifications" }).click();
  await expect(page.getByRole("row", { name: "Alice Aubert" })).toContainText("13 → 18");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Accepter les nouveaux résultats" }).click();
  await expect(page.getByText("Toutes les copies sont à jour.")).toBeVisible();
});
