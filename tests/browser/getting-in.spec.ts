import type { Page } from "@playwright/test";
import { formatJoinCode } from "@/domain/join-code";
import { expect, expectAccessible, test } from "../support/browser";
import { makeClass } from "../support/factories";

const PASSWORD = "une phrase de passe";

async function manage(page: Page, name: string) {
  await page.getByRole("row", { name }).getByRole("button", { name: "Gérer" }).click();
  return page.getByRole("dialog", { name, exact: true });
}

async function signIn(page: Page, email: string, password: string) {
  await page.getByLabel("Adresse de courriel").fill(email);
  await page.getByLabel("Mot de passe").fill(password);
  await page.getByRole("button", { name: "Se connecter" }).click();
}

test("an admin invites an instructor, who loses access as soon as they are demoted or disabled", async ({
  pageAs,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 40[14]/);
  const admin = await pageAs((await makeClass()).admin);
  await admin.goto("/admin?q=oriane");
  await admin.getByRole("button", { name: "Inviter une personne" }).click();
  await admin.getByLabel("Prénom").fill("Oriane");
  await admin.getByLabel("Nom", { exact: true }).fill("Œuvray");
  await admin.getByLabel("Adresse de courriel").fill("Oriane.Oeuvray@Example.org");
  await admin.getByRole("button", { name: "Créer l’invitation" }).click();
  const link = new URL(await admin.getByLabel("Lien d’Oriane").inputValue()).pathname;
  await expectAccessible(admin);
  await admin.keyboard.press("Escape");

  const page = await pageAs(null);
  await page.goto(link);
  await expectAccessible(page);
  await page.getByLabel("Mot de passe").fill(PASSWORD);
  await page.getByRole("button", { name: "Enregistrer et entrer" }).click();
  await expect(page.getByText("Un administrateur doit vous nommer")).toBeVisible();
  await page.getByRole("button", { name: "Se déconnecter" }).click();
  await page.waitForURL("/connexion");
  await page.goto(link);
  await expect(page.getByRole("heading", { name: "Ce lien ne fonctionne plus" })).toBeVisible();

  await page.goto("/compte");
  await signIn(page, "oriane.oeuvray@example.org", "pas le bon");
  await expect(page.getByText("Adresse ou mot de passe incorrect")).toBeVisible();
  await expectAccessible(page);
  await signIn(page, "ORIANE.oeuvray@example.ORG", PASSWORD);
  await expect(page.getByRole("heading", { name: "Oriane Œuvray" })).toBeVisible();
  await expectAccessible(page);

  let dialog = await manage(admin, "Oriane Œuvray");
  await dialog.getByLabel("Rôle").selectOption("Étudiant");
  await dialog.getByRole("button", { name: "Changer le rôle" }).click();
  await expect(dialog).toBeHidden();
  await page.goto("/seances");
  await expect(page.getByRole("heading", { name: "Page introuvable" })).toBeVisible();
  await expectAccessible(page);

  dialog = await manage(admin, "Oriane Œuvray");
  await dialog.getByRole("button", { name: "Désactiver le compte" }).click();
  await expect(admin.getByRole("cell", { name: "Désactivé" })).toBeVisible();
  await page.goto("/");
  await expect(page).toHaveURL("/connexion");

  await admin.goto("/admin/journal");
  await expect(
    admin
      .getByRole("listitem")
      .filter({ hasText: /Adèle Arnaud.*Rôle modifié.*Oriane Œuvray · Enseignant → Étudiant/ }),
  ).toBeVisible();
  await expectAccessible(admin);
});

test("the class code refuses a listed address, and the instructor renames or removes who came by it", async ({
  pageAs,
}) => {
  const room = await makeClass({ stage: "waiting" });
  const code = formatJoinCode((await room.session()).joinCode);
  const page = await pageAs(null);
  await page.goto(`/rejoindre?code=${code.toLowerCase()}`);
  await page.getByLabel("Prénom").fill("Super");
  await page.getByLabel("Nom", { exact: true }).fill("Héros");
  await page.getByLabel("Adresse de courriel").fill(room.students[0]!.email.toUpperCase());
  await page.getByLabel("Mot de passe").fill(PASSWORD);
  await page.getByRole("button", { name: "Créer mon compte et rejoindre" }).click();
  await expect(page.getByText("Un compte existe déjà pour cette adresse")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Adresse de courriel").fill("heros@example.org");
  await page.getByRole("button", { name: "Créer mon compte et rejoindre" }).click();
  await page.waitForURL(`/classe/${room.sessionId}`);
  await page.goto("/");
  await expectAccessible(page);

  const teacher = await pageAs(room.instructor);
  await teacher.goto(`/seances/${room.sessionId}/projecteur`);
  await expect(teacher.getByText(code)).toBeVisible();
  await expectAccessible(teacher);
  await teacher.goto(`/seances/${room.sessionId}/etudiants`);
  let dialog = await manage(teacher, "Super Héros");
  await expect(dialog.getByLabel("Minutes en plus")).toHaveValue("30");
  await expectAccessible(teacher);
  await dialog.getByLabel("Prénom").fill("Hugo");
  await dialog.getByRole("button", { name: "Renommer" }).click();
  dialog = await manage(teacher, "Hugo Héros");
  await dialog.getByRole("button", { name: "Retirer de la séance" }).click();
  await teacher.getByRole("button", { name: "Retirer et effacer" }).click();
  await expect(teacher.getByText("2 inscrits")).toBeVisible();
  await page.reload();
  await expect(page).toHaveURL("/connexion");

  await teacher.getByRole("button", { name: "Inviter 2 étudiants" }).click();
  await teacher.getByRole("button", { name: "Créer les invitations" }).click();
  const download = teacher.waitForEvent("download");
  await teacher.getByRole("button", { name: "Télécharger les 2 liens" }).click();
  const csv = (await (await (await download).createReadStream()).toArray()).join("");
  expect(csv).toContain(`Alice Aubert;${room.students[0]!.email};http://`);
});
