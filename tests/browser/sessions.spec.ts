import { expect, expectAccessible, test } from "../support/browser";
import { makeClass } from "../support/factories";

test("an admin edits, duplicates and archives a session; times at a change of the clocks are refused", async ({
  pageAs,
}) => {
  const room = await makeClass({ stage: "waiting", title: "Promotion du printemps" });
  const page = await pageAs(room.admin);
  await page.goto(`/seances/${room.sessionId}`);
  await page.getByRole("link", { name: "Modifier" }).click();
  const save = page.getByRole("button", { name: "Enregistrer" });
  await page.getByLabel("Début").fill("2027-03-28T02:30");
  await save.click();
  await expect(page.getByText("Le 28 mars 2027, 02 h 30 n’existe pas")).toBeVisible();
  await page.getByLabel("Début").fill("2027-10-31T02:30");
  await save.click();
  await expect(page.getByText("Le 31 octobre 2027, 02 h 30 a lieu deux fois")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Début").fill("2027-10-31T03:30");
  await save.click();
  await expect(page.getByText("31 octobre 2027 à 3 h 30 (Europe/Paris)")).toBeVisible();
  expect((await room.session()).startsAt.toISOString()).toBe("2027-10-31T02:30:00.000Z");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Dupliquer" }).click();
  await page.getByRole("button", { name: "Créer la séance" }).click();
  await expect(page.getByRole("heading", { name: "Promotion du printemps (copie)" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "0 étudiant inscrit" })).toBeVisible();
  await page.getByRole("button", { name: "Archiver" }).click();
  await expect(page.getByText("Cette séance est archivée")).toBeVisible();

  const teacher = await pageAs(room.instructor);
  await makeClass({ title: "La séance d’un collègue" });
  await teacher.goto("/seances");
  await expect(teacher.getByRole("rowheader")).toHaveText([/^Promotion du printemps(?! \()/]);
  await expectAccessible(teacher);
  await teacher.getByRole("link", { name: "Archives" }).click();
  await expect(teacher.getByRole("rowheader")).toHaveText([/\(copie\)/]);
});
