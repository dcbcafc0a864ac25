import path from "node:path";
import { db } from "@/server/db/client";
import { expect, expectAccessible, test } from "../support/browser";
import { makeClass, makeUser } from "../support/factories";

const FIXTURES = path.join(import.meta.dirname, "../fixtures");
const OWN_CONTENT = path.join(FIXTURES, "content");

test("an instructor drops a sheet, reviews it, and a class answers it", async ({ pageAs }) => {
  const page = await pageAs(await makeUser("instructor"));
  const dialog = page.getByRole("dialog");
  const passage = (text: string) => page.getByRole("article").filter({ hasText: text });
  const save = async () => {
    await dialog.getByRole("button", { name: "Enregistrer" }).click();
    await expect(dialog).toBeHidden();
  };

  await page.goto("/modules");
  await expect(page.getByText("Yann Isola")).toBeVisible();
  const picker = page.getByLabel("Choisir une feuille en Markdown");
  await expect(picker).toBeEnabled();
  await picker.setInputFiles({
    name: "td.md",
    mimeType: "text/plain",
    buffer: Buffer.from("%PDF-1.7"),
  });
  await expect(page.getByText("n’est pas du Markdown")).toBeVisible();
  await expectAccessible(page);
  await picker.setInputFiles(path.join(FIXTURES, "sheets/reseaux.md"));

  await page.getByRole("link", { name: "Partie suivante" }).click();
  await expect(passage("Il en reste 176")).toHaveAccessibleName(/privé/);
  await expectAccessible(page);
  await passage("adresse de diffusion")
    .getByRole("button", { name: "Rendre visible" })
    .press("Enter");
  await expect(passage("adresse de diffusion")).toHaveAccessibleName(/visible des étudiants/);
  await expect(
    passage("adresse de diffusion").getByRole("button", { name: "Rendre privé" }),
  ).toBeFocused();
  await passage("ipcalc").getByRole("button", { name: "Rendre privé" }).click();
  await expect(passage("ipcalc")).toHaveAccessibleName(/privé/);

  await passage("Une médiathèque").getByRole("button", { name: "Modifier le passage" }).click();
  await dialog
    .getByLabel("Texte, en Markdown")
    .fill("Un musée <script>alert(1)</script> a un réseau.");
  await save();
  await expect(passage("Un musée <script>")).toBeVisible();

  await page.getByRole("button", { name: "Modifier les champs" }).click();
  await dialog.getByRole("button", { name: "Ajouter un champ" }).click();
  const added = dialog.getByRole("group", { name: "champ 2" });
  await added.getByLabel("Intitulé").fill("Masque de l’atelier");
  await added.getByLabel("Type").selectOption("Choix unique");
  await added.getByLabel("Options").fill("/27\n/28\n");
  await expectAccessible(page);
  await save();
  await expect(page.getByText("Choix unique · /27 · /28")).toBeVisible();

  await page.getByRole("button", { name: "Modifier le barème" }).click();
  await dialog.getByLabel("Points").first().fill("12,5");
  await dialog.getByRole("button", { name: "Enregistrer" }).click();
  await expect(dialog.getByRole("alert")).toContainText("17,5 au lieu de 20");
  await dialog.getByLabel("Points").last().fill("7,5");
  await save();
  await expect(page.getByText("12,5")).toBeVisible();

  await page.getByRole("button", { name: "Confirmer le module" }).click();
  await dialog.getByRole("button", { name: "J’ai relu, je confirme" }).click();
  await expect(page.getByText("Ce module est prêt")).toBeVisible();
  const moduleId = new URL(page.url()).pathname.split("/")[2];
  await page.getByRole("link", { name: "Aperçu" }).click();
  await page.getByText("Corrigé et barème").click();
  await expect(page.getByText("Il en reste 176")).toBeVisible();
  await expectAccessible(page);

  const { sessionId, students } = await makeClass({ moduleId, students: 1 });
  const student = await pageAs(students[0]!);
  const response = await student.goto(`/classe/${sessionId}/exercice-1`);
  expect(await response?.text()).not.toMatch(/reste 176|ipcalc|sévère/);
  await expect(student.getByText("adresse de diffusion")).toBeVisible();
  await student.getByRole("textbox", { name: "Votre réponse" }).fill("Deux sous-réseaux.");
  await student.getByRole("radio", { name: "/28" }).check();
  await student.getByRole("button", { name: "Rendre", exact: true }).click();
  await expect(student.getByRole("status").filter({ hasText: "Reçu" })).toBeVisible();
});

test.describe("with the instructor's own content directory", () => {
  test.use({ ownServer: { PUPITRE_CONTENT_DIR: OWN_CONTENT } });
  test.beforeAll(() => {
    process.env.PUPITRE_CONTENT_DIR = OWN_CONTENT;
  });
  test.afterAll(() => {
    delete process.env.PUPITRE_CONTENT_DIR;
  });

  test("a session runs on a module that the platform has never seen", async ({ pageAs }) => {
    const { sessionId, students } = await makeClass({ moduleId: "calendrier", students: 1 });
    const page = await pageAs(students[0]!);
    const submit = async () => {
      await page.getByRole("button", { name: "Rendre", exact: true }).click();
      await expect(page.getByRole("status").filter({ hasText: "Reçu" })).toBeVisible();
    };

    await page.goto(`/classe/${sessionId}/horodatage`);
    await page.getByRole("radio", { name: "L’heure UTC" }).check();
    await page.getByRole("textbox", { name: "Pourquoi" }).fill("Elle n’est jamais ambiguë.");
    await submit();

    await page.goto(`/classe/${sessionId}/bissextile`);
    await expect(page.getByText("Échap puis Tab")).toBeVisible();
    await page.getByRole("button", { name: "Exécuter" }).click();
    await expect(page.getByText("Mauvaise réponse pour 2024.")).toBeVisible();
    await page.getByRole("textbox", { name: "Votre code" }).focus();
    await page.keyboard.press("Control+A");
    await page.keyboard.insertText("export const estBissextile = (a: number) => a % 4 === 0;");
    await submit();
    await expect
      .poll(() => db().submission.findFirst({ where: { exerciseId: "bissextile" } }))
      .toMatchObject({
        checkState: "done",
        criteriaJson: JSON.stringify([
          { id: "courantes", score: 12, max: 12 },
          { id: "siecles", score: 0, max: 6 },
        ]),
      });
  });
});
