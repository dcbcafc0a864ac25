import fs from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../support/browser";
import { makeClass } from "../support/factories";
import { startMockModel } from "../support/mock-model";
import { replaceCode } from "../support/replace-code";

const stepOf = (page: Page, number: number) =>
  page.getByRole("region", { name: `Étape ${number}.` });
const consoleOf = (step: Locator) => step.getByRole("region", { name: "Console" });
const part = (within: Locator, name: string) => within.getByRole("article", { name, exact: true });

async function run(page: Page, number: number) {
  const step = stepOf(page, number);
  await step.getByRole("button", { name: "Exécuter" }).click();
  await expect(step.getByText("Exécution terminée")).toBeVisible();
  return step;
}

test("a student follows the lesson, edits a cell, then answers an exercise", async ({ pageAs }) => {
  const { sessionId, students, advanceTo } = await makeClass({ moduleId: "handoff", students: 1 });
  const page = await pageAs(students[0]!);
  await page.goto(`/classe/${sessionId}/lecon`);

  await expect(consoleOf(await run(page, 1))).toContainText("modèle simulé");
  await expect((await run(page, 2)).getByRole("list", { name: "Arbre des agents" })).toContainText(
    /coder.*cibles offertes\s: verificateur.*verificateur.*cibles offertes\s: coder/,
  );

  const three = await run(page, 3);
  await expect(consoleOf(three)).toHaveText(
    /appelés\s: transfer_to_agentMains\s: coder → verificateurHandoffs\s: 1Agent final\s: verificateur$/,
  );
  await expect(three.getByRole("figure")).toContainText(
    "transfer_to_agent de coder à verificateur",
  );
  await expect(three.getByRole("list", { name: "Prompt envoyé" })).toContainText(
    "renvoyés à 100 %",
  );
  await expect(part(three, "Tour 1")).toContainText(/verificateur · modèle simuléVerdict\s: ECART/);
  await part(three, "Tour 1").getByText("Pourquoi ces décisions").click();
  await expect(three.getByText("« vérifier » concerne verificateur").first()).toBeVisible();

  const four = await run(page, 4);
  const [handoff, designation] = [part(four, "Handoff"), part(four, "Désignation")];
  await expect(part(handoff, "Tour 1")).toContainText("coder → verificateur · 1 handoff");
  await expect(part(designation, "Tour 1")).toContainText([
    "Tour 1 coder · aucun handoff",
    "Tour 1 verificateur · aucun handoff",
  ]);
  expect((await handoff.boundingBox())?.y).toBe((await designation.boundingBox())?.y);

  const five = await run(page, 5);
  await expect(part(five, "Tour 1")).toContainText("Tour 1 coder · aucun handoff");
  await expect(part(five, "Tour 2")).toContainText("Tour 2 coder → verificateur · 1 handoff");
  await expect(part(five, "Tour 3")).toContainText("Tour 3 verificateur · aucun handoff");
  await expect(part(five, "Tour 3")).toContainText("fonction moyenne");
  await expectAccessible(page);

  const faulty = `import { buildAgent } from "atelier/agents";
buildAgent({ name: "user", description: "", instruction: "" });`;
  await replaceCode(three, /^Code de l’étape/, faulty);
  await expect(three.getByText("Le code a changé depuis ce résultat.")).toBeVisible();
  await expect(page.getByLabel("État de l’enregistrement")).toHaveText("Enregistré");

  const elsewhere = await pageAs(students[0]!);
  await elsewhere.goto(page.url());
  const again = await run(elsewhere, 3);
  await expect(again.getByRole("list", { name: "Erreurs" })).toHaveText(/Ligne 2.*réservé/);
  await again.getByRole("button", { name: "Réinitialiser" }).click();
  await expect(consoleOf(await run(elsewhere, 3))).toContainText("Handoffs : 1");
  await again.getByRole("button", { name: "Annuler la réinitialisation" }).click();
  await expect((await run(elsewhere, 3)).getByRole("list", { name: "Erreurs" })).toBeVisible();

  await page.getByRole("link", { name: "Exercice 2" }).click();
  const solution = fs.readFileSync("content/handoff/chaine/private/solution.ts", "utf8");
  await replaceCode(page, /^Votre code/, solution);
  await page.getByRole("button", { name: "Exécuter" }).click();
  await expect(page.getByText("3 vérifications réussies sur 3")).toBeVisible();
  await expect(page.getByText("coder → verificateur → documenteur · 2 handoffs")).toBeVisible();

  await page.getByRole("button", { name: "Rendre" }).click();
  await page.getByRole("button", { name: "Rendre quand même" }).click();
  await expect(page.getByRole("status", { name: "Reçu" })).toBeVisible();
  await advanceTo("unlocked");
  await page.reload();
  await page.getByRole("tab", { name: "Corrigé" }).click();
  await expect(page.getByRole("heading", { name: "Les cibles de chaque niveau" })).toBeVisible();
});

test("an admin plugs in a real model, whose key never comes back", async ({ pageAs }) => {
  const mock = await startMockModel();
  const key = "cle-de-test-5678";
  const { sessionId, admin } = await makeClass({ moduleId: "handoff", students: 0 });
  const page = await pageAs(admin);
  try {
    await page.goto("/admin/modele");
    await page.getByLabel("Adresse de l’API").fill(mock.baseUrl);
    await page.getByLabel("Modèle", { exact: true }).fill("maquette");
    await page.getByLabel("Clé d’API").fill(key);
    await page.getByLabel("Appels par étudiant").fill("3");
    await page.getByRole("button", { name: "Enregistrer" }).click();
    await page.getByRole("button", { name: "Essayer le modèle" }).click();
    await expect(page.getByText("Le modèle répond, et sait passer la main.")).toBeVisible();
    expect(mock.received[0]?.authorization).toBe(`Bearer ${key}`);
    await expect(page.getByLabel("Clé d’API")).toHaveValue("");
    await expectAccessible(page);
    expect(await (await page.reload())?.text()).not.toContain(key);

    const preview = await page.goto(`/seances/${sessionId}/apercu/lecon`);
    expect(await preview?.text()).not.toContain(key);
    await expect(await run(page, 3)).toContainText("verificateur · maquetteAvis de la maquette.");
    await expect(page.getByText("Appels restants : 1")).toBeVisible();
    await stepOf(page, 3).getByRole("button", { name: "Exécuter" }).click();
    await expect(page.getByRole("list", { name: "Erreurs" })).toContainText("Votre budget");
    await page.getByLabel("Modèle", { exact: true }).selectOption("modèle simulé");
    await expect(await run(page, 3)).toContainText("Verdict");

    await page.goto("/admin/modele");
    await page.getByRole("button", { name: "Revenir au modèle simulé" }).click();
    await page.getByRole("button", { name: "Effacer le modèle réel" }).click();
    await expect(page.getByRole("heading", { name: "Brancher un modèle réel" })).toBeVisible();
  } finally {
    mock.stop();
  }
});
