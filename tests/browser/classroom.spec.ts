import type { Page } from "@playwright/test";
import { db } from "@/server/db/client";
import { giveTime } from "@/server/enrollments/give-time";
import { STARTER } from "../fixtures/resilience/corpus";
import { expect, expectAccessible, test } from "../support/browser";
import { makeClass, makeSubmission, type TestStudent } from "../support/factories";
import { findPrivate } from "../support/private-content";

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const metrics = (page: Page) => page.getByRole("textbox", { name: "Deux métriques de pilotage" });
const notices = (page: Page) => page.getByRole("region", { name: "Messages de la classe" });

async function write(page: Page, text: string) {
  await metrics(page).fill(text);
  await expect(page.getByLabel("État de l’enregistrement")).toHaveText("Enregistré");
}

test("students pair up, and a change of team loses no text, even typed offline", async ({
  pageAs,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  const { sessionId, instructor, students } = await makeClass({
    students: 5,
    inPairs: true,
    stage: "waiting",
  });
  const [alice, bilal, teacher] = [
    await pageAs(students[0]!),
    await pageAs(students[1]!),
    await pageAs(instructor),
  ];
  for (const page of [alice, bilal]) await page.goto(`/classe/${sessionId}`);
  await teacher.goto(`/seances/${sessionId}/binomes`);

  await button(alice, "Inviter quelqu’un").click();
  await alice.getByRole("searchbox", { name: "Nom" }).fill("benali");
  await expect(alice.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
  await expectAccessible(alice);
  await button(alice, "Inviter Bilal Benali").click();
  await expect(notices(bilal)).toContainText("Alice Aubert vous propose");
  await expect(bilal.getByText("la plus tardive")).toBeVisible();
  await expectAccessible(bilal);
  await button(bilal, "Accepter").click();
  await expect(alice.getByText("Vous travaillez avec Bilal Benali")).toBeVisible();
  await expect(teacher.getByLabel("Alice Aubert, Bilal Benali")).toBeVisible();
  await expectAccessible(teacher);

  await button(teacher, "Tirer au sort").click();
  await teacher.getByLabel("Seulement les étudiants connectés").uncheck();
  await button(teacher, "Former les binômes").click();
  await expect(teacher.getByLabel("Chloé Caron, David Diallo, Emma Étienne")).toBeVisible();

  await teacher.getByRole("link", { name: "Suivi en direct" }).click();
  await button(teacher, "Démarrer").click();
  await teacher.getByRole("link", { name: "Binômes" }).click();
  for (const page of [alice, bilal]) await page.getByRole("link", { name: "Exercice 2" }).click();
  await write(alice, "Écrit à deux");
  await teacher
    .getByRole("listitem")
    .filter({ hasText: "Alice" })
    .getByRole("button", { name: "Séparer" })
    .click();
  await expect(teacher.getByLabel("Membre absent")).toHaveValue("");
  await expectAccessible(teacher);
  await button(teacher, "Séparer l’équipe").click();
  for (const page of [alice, bilal]) {
    await expect(notices(page)).toContainText("sans binôme");
    await expect(button(page, "Textes précédents")).toBeVisible();
    await expect(metrics(page)).toHaveValue("Écrit à deux");
  }

  await write(bilal, "Écrit à deux\n\nPar Bilal");
  await alice.context().setOffline(true);
  await metrics(alice).fill("Écrit à deux\n\nPar Alice, hors ligne");
  for (const name of ["Alice Aubert", "Bilal Benali"])
    await teacher.getByLabel(name, { exact: true }).check();
  await button(teacher, "Former un binôme").click();
  await expect(notices(bilal)).toContainText("avec Alice Aubert");
  await alice.context().setOffline(false);
  await expect(metrics(alice)).toHaveValue("Écrit à deux\n\nPar Bilal");
  await button(alice, "Textes précédents À relire").click();
  await expect(alice.getByRole("dialog")).toContainText("Par Alice, hors ligne");
  await expectAccessible(alice);
  await button(alice, /^Reprendre.*SLA/).click();
  await expect(metrics(bilal)).toHaveValue("Écrit à deux\n\nPar Alice, hors ligne\n\nPar Bilal");
});

test("the board follows the class, and the restitution is built from its answers", async ({
  pageAs,
}) => {
  const { sessionId, instructor, students } = await makeClass({ students: 6 });
  const [first, second, ...others] = students as [TestStudent, TestStudent, ...TestStudent[]];
  for (const [index, student] of others.entries()) {
    const choices = {
      "a-strategie": [index ? "horizontale" : "aucune"],
      "b-strategie": ["hybride"],
      "c-strategie": ["recursive"],
    };
    await makeSubmission(student, "decomposition", { choices });
  }
  await makeSubmission(
    others[0]!,
    "resilience",
    { texts: { code: STARTER } },
    { checkState: "pending" },
  );
  await giveTime(instructor, { sessionId, userId: first.id, minutes: 30 });
  const [bilal, teacher] = [await pageAs(second), await pageAs(instructor)];
  await teacher.goto(`/seances/${sessionId}/tableau`);
  const tiles = teacher.getByRole("list", { name: "Équipes" }).locator("> li");
  await expect(tiles).toHaveCount(6);

  await test.step("a team that runs in circles comes first, and its hand joins the queue", async () => {
    await bilal.goto(`/classe/${sessionId}/resilience`);
    await expect(bilal.getByText("Échap puis Tab")).toBeVisible();
    await expect(async () => {
      await bilal.getByRole("button", { name: "Exécuter" }).click();
      await expect(tiles.first()).toContainText(
        /Bilal Benali.*exécutions sans progrès.*\d\/\d+ vérif/,
        { timeout: 200 },
      );
    }).toPass({ intervals: [100], timeout: 20_000 });
    await button(bilal, "Lever la main").click();
    await expect(teacher.getByRole("list", { name: "File d’attente" })).toContainText(
      "Bilal Benali",
    );
    await expectAccessible(teacher);
  });

  await test.step("the instructor watches a draft, and stars it", async () => {
    await bilal.getByRole("link", { name: "Exercice 2" }).click();
    await write(bilal, "Le délai");
    await expect(tiles.first()).toContainText("Exercice 2, en cours");
    await button(teacher, /^Voir\s: Bilal/).click();
    await write(bilal, "Le délai de réponse, selon Bilal <b>");
    await expect(teacher.getByRole("dialog")).toContainText("selon Bilal <b>");
    await expect(teacher.getByRole("dialog").getByRole("textbox")).toHaveCount(0);
    await button(teacher, /Pour la restitution.*SLA/).click();
    await expect(teacher.getByRole("button", { pressed: true })).toBeVisible();
    await expectAccessible(teacher);
    await teacher.keyboard.press("Escape");
    await button(teacher, /^C’est réglé/).click();
    await expect(button(bilal, "Lever la main")).toBeVisible();

    await button(teacher, /^Chloé Caron/).click();
    await teacher.getByLabel("Exercice", { exact: true }).selectOption("resilience");
    await teacher.getByLabel("Afficher").selectOption("timelines");
    await button(teacher, /cette chronologie/).click();
    await expect(teacher.getByRole("button", { pressed: true })).toBeVisible();
    await teacher.keyboard.press("Escape");
  });

  await test.step("announcements and the clock reach the student", async () => {
    await button(teacher, "Faire une annonce").click();
    await teacher.getByLabel("Message").fill("Pensez au <jitter>.");
    await button(teacher, "Envoyer").click();
    await expect(notices(bilal)).toContainText("Pensez au <jitter>.");
    await button(bilal, "J’ai lu").click();
    await expect(notices(bilal)).toBeEmpty();
    await button(teacher, "Ajouter du temps").click();
    await button(teacher, "Ajouter").click();
    await expect(bilal.getByRole("timer")).toContainText(/1:(3\d|40):/);
    await button(teacher, "Mettre en pause").click();
    await expect(bilal.getByText("en pause")).toBeVisible();
    await button(teacher, "Reprendre").click();
  });

  await test.step("the projector shows no name, even after a reload", async () => {
    await button(teacher, "Mode projecteur").click();
    await teacher.reload();
    await expect(teacher.getByText("Pensez au <jitter>.")).toBeVisible();
    expect(await teacher.locator("body").innerText()).not.toMatch(/Alice|Bilal|Chloé|Inès/);
    await expectAccessible(teacher);
  });

  await test.step("the restitution, by keyboard", async () => {
    await teacher.goto(`/seances/${sessionId}`);
    await button(teacher, "Clore la séance").click();
    await button(teacher, "Clore maintenant").click();
    await teacher.getByRole("link", { name: "Projeter la restitution" }).click();
    await expect(teacher.getByText("encore du temps. Avant de projeter")).toBeVisible();
    await expect(button(teacher, "Retirer")).toHaveCount(2);
    await expectAccessible(teacher);
    await expect.poll(() => db().submission.count({ where: { teamId: second.teamId } })).toBe(1);
    await button(teacher, "Confirmer et projeter quand même").click();

    const slide = teacher.getByRole("region", { name: "Diapositive" });
    const counter = teacher.getByRole("navigation", { name: "Diapositives" });
    async function forwardTo(title: string | RegExp) {
      while ((await teacher.getByRole("heading", { level: 1, name: title }).count()) === 0) {
        const before = await counter.innerText();
        await teacher.keyboard.press("ArrowRight");
        await expect(counter).not.toHaveText(before, { useInnerText: true });
        expect(await teacher.locator("body").innerText()).not.toMatch(/Alice|Bilal|Chloé|Inès/);
      }
    }
    await expect(slide).toContainText("4 copies rendues");
    await forwardTo("Stratégie retenue");
    await expect(slide.getByRole("region", { name: "Cas A" })).toContainText(
      /Horizontale3\/4.*Aucune décomposition1\/4/,
    );
    await forwardTo("Le corrigé");
    expect(findPrivate(await teacher.content())).toEqual([]);
    await teacher.keyboard.press("Enter");
    await expect(slide).toContainText("attendu");
    await expectAccessible(teacher);
    await forwardTo("Corrigé 2/");
    await expect(slide.getByRole("heading")).toHaveText(/le piège du volume/);
    await forwardTo("3. Politique de SLA");
    await expect(slide).toContainText("Le délai de réponse, selon … <b>");
    await forwardTo("Exercice 3");
    await forwardTo("Le corrigé");
    await teacher.keyboard.press("Enter");
    await expect(slide).toContainText("Copies en échec");
    await teacher.keyboard.press("ArrowRight");
    await expect(slide.getByRole("region", { name: "Exemple 1" })).toContainText("enrichisseur");
    await expectAccessible(teacher);

    await teacher.keyboard.press("End");
    await expect(slide).toContainText("Marquer la restitution comme tenue");
    await teacher.keyboard.press("Tab");
    await teacher.keyboard.press("Enter");
    await expect(slide).toContainText("Les corrigés sont déverrouillés.");
    await bilal.getByRole("link", { name: "Accueil" }).click();
    await expect(bilal.getByText("Les corrigés sont disponibles")).toBeVisible();
  });
});
