import fs from "node:fs";
import type { Page } from "@playwright/test";
import { formatTime } from "@/domain/time";
import { db } from "@/server/db/client";
import { expect, expectAccessible, test } from "../support/browser";
import { findPrivate } from "../support/private-content";
import { replaceCode } from "../support/replace-code";
import { recordTraffic } from "../support/traffic";
import { unpackReport } from "@/server/checks/packed-report";

const PASSWORD = "une phrase de passe";
// The reference's logic with none of its French, and one fault that only a hidden check sees.
const ANSWER = fs
  .readFileSync("content/architecture-multi-agents/resilience/private/solution.ts", "utf8")
  .replaceAll(/^\s*\/\/.*\n/gm, "")
  .replaceAll(/[àâçéèêîôû]/gi, "_")
  .replace(
    "error instanceof AgentError && RETRYABLE.includes(error.code)",
    "error instanceof AgentError",
  );

test.use({ ownServer: {} });

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();
const follow = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name, exact: true }).click();

async function introduce(page: Page, firstName: string, lastName: string) {
  await page.getByLabel("Prénom").fill(firstName);
  await page.getByLabel("Nom", { exact: true }).fill(lastName);
  await page.getByLabel("Adresse de courriel").fill(`${firstName}@example.org`);
}

async function handIn(page: Page) {
  await press(page, "Rendre");
  await press(page, "Rendre quand même");
  await expect(page.getByRole("status", { name: "Reçu" })).toBeVisible();
}

test("a whole class, from the first start to published grades", async ({ server, pageAs }) => {
  const admin = await pageAs(null);
  const teacher = await pageAs(null, { timezoneId: "America/Sao_Paulo" });
  const { url: baseURL, received } = await recordTraffic(Number(server.env.PORT));
  const [alice, bilal] = [await pageAs(null, { baseURL }), await pageAs(null)];

  await test.step("the admin makes the first account, invites an instructor and creates a session", async () => {
    await admin.goto(/\/acces\/\S+/.exec(server.output())![0]);
    await introduce(admin, "Adele", "Arnaud");
    await admin.getByLabel("Mot de passe").fill(PASSWORD);
    await expectAccessible(admin);
    await press(admin, "Créer mon compte");
    await follow(admin, "Administration");
    await press(admin, "Inviter une personne");
    await introduce(admin, "Ines", "Imbert");
    await press(admin, "Créer l’invitation");
    await teacher.goto(new URL(await admin.getByLabel("Lien d’Ines").inputValue()).pathname);
    await teacher.getByLabel("Mot de passe").fill(PASSWORD);
    await press(teacher, "Enregistrer et entrer");
    await teacher.waitForURL("/seances");

    await admin.goto("/seances/nouvelle");
    await admin.getByLabel("Titre").fill("Master 2");
    await admin.getByLabel("Ines Imbert").check();
    await press(admin, "Créer la séance");
    await expect(admin.getByRole("heading", { name: "Master 2" })).toBeVisible();
    await admin.close();
  });

  await test.step("students join with the code, and see statements only once it starts", async () => {
    await teacher.reload();
    await follow(teacher, "Master 2");
    const code = await teacher.getByText(/^\w{4}-\w{4}$/).innerText();
    for (const [page, firstName, lastName] of [
      [alice, "Alice", "=1+1"],
      [bilal, "Bilal", "Benali"],
    ] as const) {
      await page.goto("/rejoindre");
      await page.getByLabel("Code de la séance").fill(code);
      await introduce(page, firstName, lastName);
      await page.getByLabel("Mot de passe").fill(PASSWORD);
      await press(page, "Créer mon compte et rejoindre");
      await expect(
        page.getByRole("heading", { name: "La séance n’a pas encore commencé" }),
      ).toBeVisible();
    }
    expect(received()).not.toContain("500 par jour");
    await press(teacher, "Démarrer");
    await expect(alice.getByRole("timer")).toBeVisible();
    // The server, the instructor and the student are each in another zone.
    const end = formatTime((await db().classSession.findFirstOrThrow()).endsAt!, "Europe/Paris");
    for (const page of [teacher, alice]) await expect(page.getByText(end)).toBeVisible();
    await expectAccessible(teacher);
  });

  await test.step("a student answers the three exercises", async () => {
    await follow(alice, "Exercice 1");
    const caseA = alice.getByRole("region", { name: /^Cas A/ });
    await caseA.getByRole("radio", { name: "Aucune décomposition" }).check();
    await caseA
      .getByLabel("Votre choix, en une phrase")
      .fill("Un agent, lancé autant de fois qu’il faut.");
    await handIn(alice);

    await follow(alice, "Exercice 3");
    await expect(alice.getByText("Échap puis Tab")).toBeVisible();
    await replaceCode(alice, /Votre code/, ANSWER);
    await press(alice, "Exécuter");
    const allPassed = /(\d+)\svérifications réussies sur \1/;
    await expect(alice.getByRole("tabpanel", { name: "Résultats" })).toContainText(allPassed);
    await press(alice, "Rendre");
    await expect(alice.getByRole("tabpanel", { name: "Copie rendue" })).toContainText(allPassed);

    // Never handed in: the deadline does it.
    await follow(alice, "Exercice 2");
    await alice.getByLabel("Deux métriques de pilotage").fill("Le délai de première réponse.");
    await expect
      .poll(() =>
        db().draftUpdate.count({ where: { seq: { gt: 0 }, draft: { exerciseId: "escalade" } } }),
      )
      .toBe(1);
  });

  await test.step("the instructor closes and debriefs, and nothing private has reached the student", async () => {
    await press(teacher, "Clore la séance");
    await press(teacher, "Clore maintenant");
    await expect(alice.getByText("Le temps est écoulé").first()).toBeVisible();
    await expect(teacher.getByText(/^1\scopie rendue sur 2/)).toHaveCount(3);
    await press(teacher, "Marquer la restitution comme tenue");
    await press(teacher, "Oui, elle a eu lieu");
    await expect(
      teacher.getByRole("button", { name: "Déverrouiller tous les corrigés" }),
    ).toBeVisible();
    await alice.reload();
    await follow(alice, "Exercice 3");
    await alice.getByRole("tab", { name: "Copie rendue" }).click();
    await expect(alice.getByRole("tabpanel", { name: "Copie rendue" })).toContainText("réussies");

    const bytes = received();
    expect(["500 par jour", "session:status"].filter((text) => !bytes.includes(text))).toEqual([]);
    expect(findPrivate(bytes)).toEqual([]);
    const { full, visible } = await db().submissionReport.findFirstOrThrow();
    const hiddenFailures = unpackReport(full).checks.filter(
      (check) =>
        !check.passed && !unpackReport(visible).checks.some(({ title }) => title === check.title),
    );
    expect(hiddenFailures).not.toEqual([]);
    for (const { title, message } of hiddenFailures)
      expect([bytes.includes(title), bytes.includes(message)]).toEqual([false, false]);
  });

  await test.step("the unlock reaches the student who took part, and not the absentee", async () => {
    await press(teacher, "Déverrouiller tous les corrigés");
    await alice.getByRole("tab", { name: "Corrigé" }).click();
    await expect(alice.getByRole("tabpanel", { name: "Corrigé" })).toContainText("idempot");
    expect(findPrivate(received())).not.toEqual([]);
    await expect(bilal.getByText("Vous n’avez rien rendu")).toBeVisible();
    await expectAccessible(teacher);
  });

  await test.step("the instructor grades, and the student sees it once published", async () => {
    const sessionPage = teacher.url();
    for (const exercise of ["decomposition", "escalade", "resilience"]) {
      await teacher.goto(`${sessionPage}/correction/${exercise}`);
      await expect(teacher.getByRole("button", { name: "Raccourcis" })).toBeEnabled();
      for (const key of ["Digit1", "g"]) await teacher.keyboard.press(key);
      await teacher.keyboard.type("Commentaire du soir.");
      await teacher.keyboard.press("Control+Enter");
      await expect(teacher.getByText("Toutes les copies sont corrigées.")).toBeVisible();
      await expect(teacher.getByText(/^Enregistré/)).toBeVisible();
    }
    const copy = alice.url().replace(/resilience$/, "copie");
    await alice.goto(copy);
    await expect(alice.getByText("Les notes ne sont pas encore publiées.")).toBeVisible();
    expect(received()).not.toContain("Commentaire du soir");

    await teacher.goto(sessionPage);
    await press(teacher, "Publier les notes");
    await press(teacher, "Publier");
    await follow(teacher, "Exporter les notes");
    await alice.goto(copy);
    // 2, 2, and 18 checked points less the 2 of the hidden check, plus 1.
    await expect(alice.getByRole("definition").filter({ hasText: /^\d+\s\/\s20$/ })).toHaveText([
      "2 / 20",
      "2 / 20",
      "17 / 20",
      "7 / 20",
    ]);
    await expect(alice.getByText("Commentaire du soir.")).toHaveCount(3);

    const csv = await teacher.evaluate(
      async (url) => (await fetch(url)).text(),
      `${sessionPage}/exports/csv`,
    );
    expect(csv).toMatch(/'=1\+1.*alice@example.org.*;2;2;17;7/);
    expect(csv).toMatch(/Benali.*Absent/i);
  });
});
