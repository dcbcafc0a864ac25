import type { Locator, Page } from "@playwright/test";
import { MAX_DRAFT_LENGTH, MAX_ROWS } from "@/domain/drafts/limits";
import { db } from "@/server/db/client";
import { expect, expectAccessible, test } from "../support/browser";
import { makeClass } from "../support/factories";

const box = (scope: Page | Locator, name: string) => scope.getByRole("textbox", { name });
const button = (scope: Page | Locator, name: string) =>
  scope.getByRole("button", { name, exact: true });
const saved = (page: Page) =>
  expect(page.getByLabel("État de l’enregistrement")).toHaveText("Enregistré");
const widthOf = (image: Locator) =>
  image.evaluate((element: HTMLImageElement) => element.naturalWidth);

async function tabTo(page: Page, target: Locator, key = "Tab") {
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`The keyboard never reaches ${target.toString()}`);
}

test("from the waiting room to the corrigé, by keyboard and with no reload", async ({ pageAs }) => {
  const { sessionId, students, instructor } = await makeClass({ stage: "waiting" });
  const teacher = await pageAs(instructor);
  await teacher.goto(`/seances/${sessionId}`);
  async function instruct(...buttons: string[]) {
    for (const name of buttons) await button(teacher, name).click();
  }
  const page = await pageAs(students[0]!);
  await page.goto(`/classe/${sessionId}/escalade`);
  await expect(
    page.getByRole("heading", { name: "La séance n’a pas encore commencé" }),
  ).toBeVisible();
  await expect(page.getByText("Yann Isola")).toBeVisible();
  await expect(page.getByText("L’éditeur de code est prêt.")).toBeVisible();
  await expectAccessible(page);

  await instruct("Démarrer");
  await expect(page.getByRole("timer")).toHaveText(/^1:(29|30):/);
  await tabTo(page, page.getByRole("link", { name: "Exercice 2" }));
  await page.keyboard.press("Enter");

  const risk = "Préparer un retrait, Niveau de risque";
  await tabTo(page, box(page, "Préparer un retrait, Hors périmètre"));
  await page.keyboard.type("Sans objet.");
  await page.keyboard.press("Tab");
  await page.keyboard.type("montant");
  const patterns = page.getByRole("table", { name: "Un pattern par déclencheur" });
  await expect(patterns.getByRole("rowheader")).toHaveText([/Niveau de risque\s*montant$/]);
  await tabTo(page, patterns.getByRole("radio", { name: "Pause-and-ask" }));
  await page.keyboard.press("ArrowDown");
  await tabTo(page, box(page, risk), "Shift+Tab");
  await page.keyboard.press("End");
  await page.keyboard.type(" élevé");
  await expect(patterns.getByRole("rowheader")).toContainText("montant élevé");
  await expect(patterns.getByRole("radio", { name: "Queue-for-review" })).toBeChecked();

  await tabTo(page, button(page, "Ajouter une ligne"));
  await page.keyboard.press("Enter");
  await page.keyboard.type("P2");
  await tabTo(page, button(page, "Supprimer la ligne 1"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(box(page, "Ligne 1, Niveau")).toHaveValue("P2");

  await tabTo(page, button(page, "Rendre"), "Shift+Tab");
  await page.keyboard.press("Enter");
  const dialog = page.getByRole("dialog");
  await expectAccessible(page);
  await tabTo(page, button(dialog, "Deux métriques de pilotage"));
  await page.keyboard.press("Enter");
  await page.keyboard.type("Délai de réponse");
  await tabTo(page, button(page, "Rendre"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(button(dialog, "Deux métriques de pilotage")).toBeHidden();
  await expect(button(dialog, "Rendre quand même")).toBeFocused();
  await page.keyboard.press("Enter");
  const receipt = page.getByRole("status", { name: "Reçu" });
  await expect(receipt).toContainText("par Alice Aubert");
  await expect(teacher.getByText(/^1.copie rendue/)).toBeVisible();

  await box(page, risk).fill("autre chose");
  await expect(receipt).toContainText("Modifiée depuis");
  await expectAccessible(page);
  await button(page, "Historique").press("Enter");
  await dialog.getByRole("button", { name: /^Copie rendue/ }).press("Enter");
  await expect(dialog.getByText("Délai de réponse")).toBeVisible();
  await expectAccessible(page);
  await button(dialog, "Restaurer cette version").press("Enter");
  await expect(box(page, risk)).toHaveValue("montant élevé");
  await expect(receipt).not.toContainText("Modifiée depuis");
  await button(page, "Annuler la restauration").press("Enter");
  await expect(box(page, risk)).toHaveValue("autre chose");
  await saved(page);

  await instruct("Clore la séance", "Clore maintenant");
  await expect(box(page, risk)).not.toBeEditable();
  await expect(button(page, "Rendre")).toBeHidden();
  await expect(page.getByRole("tab", { name: "Corrigé" })).toBeHidden();
  await instruct(
    "Marquer la restitution comme tenue",
    "Oui, elle a eu lieu",
    "Déverrouiller tous les corrigés",
  );
  await page.getByRole("tab", { name: "Corrigé" }).waitFor();
  await page.getByRole("tab", { name: "Énoncé" }).press("ArrowLeft");
  await expect(page.getByRole("tabpanel", { name: "Corrigé" })).toContainText("0,75");
});

test("diagrams, photos and refusals, on a phone", async ({ pageAs }) => {
  const { sessionId, students } = await makeClass();
  const page = await pageAs(students[0]!, { viewport: { width: 375, height: 720 } });
  await page.goto(`/classe/${sessionId}/decomposition`);
  const part = page.getByRole("region", { name: /^Cas A/ });
  const diagram = box(part, "Schéma d’architecture");

  await button(part, "Partir d’un exemple Mermaid").click();
  const preview = part.getByRole("img", { name: /aperçu/ });
  await expect.poll(() => widthOf(preview)).toBeGreaterThan(0);
  await diagram.fill("flowchart LR\n A --> B\n -->[");
  await expect(part.getByText("Erreur de syntaxe Mermaid à la ligne 3.")).toBeVisible();
  await diagram.fill(
    'flowchart LR\n A["<img src=//example.org/x onerror=alert(1)> piège"]\n click A "javascript:alert(1)"',
  );
  await expect(preview).toHaveAttribute("src", /^data:image\/svg\+xml,.*pi%C3%A8ge/);
  await expect(part.getByRole("link")).toHaveCount(0);

  async function attach(name: string, buffer: Buffer) {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(part, "Joindre une photo").click(),
    ]);
    await chooser.setFiles({ name, mimeType: "image/png", buffer });
  }
  await attach("faux.png", Buffer.from("<script>alert(1)</script>"));
  await expect(part.getByRole("alert")).toContainText("pas une image lisible");
  await attach("lourd.png", Buffer.alloc(40_000_001));
  await expect(part.getByRole("alert")).toContainText("dépasse 40 Mo");
  const large = await page.evaluate(() =>
    Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 }).toDataURL(),
  );
  await attach("dessin.png", Buffer.from(large.split(",")[1]!, "base64"));
  const photo = part.getByRole("img", { name: /pièce jointe/ });
  await expect.poll(() => widthOf(photo)).toBe(1600);
  const upload = await db().upload.findFirstOrThrow({ where: { teamId: students[0]!.teamId } });
  expect(upload.mediaType).toBe("image/jpeg");

  const sentence = box(part, "Votre choix, en une phrase");
  await sentence.fill("Un seul agent.");
  await page.keyboard.insertText("x".repeat(MAX_DRAFT_LENGTH));
  await expect(part.getByRole("alert")).toContainText("trop long");
  await page.keyboard.type(" Voilà.");
  await saved(page);
  const served = page.waitForResponse(/\/api\/photos\//);
  await page.reload();
  expect((await served).headers()).toMatchObject({
    "content-type": "image/jpeg",
    "content-disposition": "attachment",
    "x-content-type-options": "nosniff",
  });
  await expect(sentence).toHaveValue("Un seul agent. Voilà.");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Exercice 2" }).click();
  await button(page, "Ajouter une ligne").evaluate((element: HTMLElement, times) => {
    for (let count = 0; count < times; count++) element.click();
  }, MAX_ROWS + 5);
  await expect(
    page.getByRole("table", { name: "Niveaux de priorité" }).getByRole("row"),
  ).toHaveCount(MAX_ROWS + 1);
  await expect(page.getByText(`${MAX_ROWS} lignes au plus`)).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await page.route(/\/classe\//, (route) => route.abort());
  await page.getByRole("link", { name: "Exercice 1" }).click();
  await expect(sentence, "an exercise seen once opens without the server").toHaveValue(
    "Un seul agent. Voilà.",
  );
});

test("a partner's edits move neither the caret nor a dead key, and are never undone", async ({
  pageAs,
}) => {
  const { sessionId, students } = await makeClass({ paired: true });
  const [alice, bilal] = [await pageAs(students[0]!), await pageAs(students[1]!)];
  const [mine, theirs] = [box(alice, "Deux métriques"), box(bilal, "Deux métriques")];
  await Promise.all([alice, bilal].map((page) => page.goto(`/classe/${sessionId}/escalade`)));
  await mine.fill("la fen");
  await expect(alice.getByText("Bilal Benali est ici")).toBeVisible();
  await expect(theirs).toHaveValue("la fen");
  await expect(bilal.locator('[data-name="Alice Aubert"]')).toBeAttached();

  const ime = await alice.context().newCDPSession(alice);
  await ime.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
  await expect(theirs).toHaveValue("la fen^");
  await theirs.press("Control+Home");
  await bilal.keyboard.type("Voici ");
  await box(bilal, "Ligne 1, Niveau").fill("P1");
  await expect(box(alice, "Ligne 1, Niveau")).toHaveValue("P1");
  await ime.send("Input.insertText", { text: "ê" });
  await alice.keyboard.type("t");
  await expect(theirs).toHaveValue("Voici la fenêt");

  await theirs.press("Control+Home");
  await bilal.keyboard.type("> ");
  await expect(mine).toHaveValue("> Voici la fenêt");
  await alice.keyboard.type("re");
  await expect(theirs).toHaveValue("> Voici la fenêtre");

  for (let step = 0; step < 8; step++) await alice.keyboard.press("Control+z");
  await expect(theirs).toHaveValue("> Voici ");
  for (let step = 0; step < 8; step++) await alice.keyboard.press("Control+y");
  await expect(theirs).toHaveValue("> Voici la fenêtre");
});

test("an instructor previews every stage, and leaves nothing behind", async ({ pageAs }) => {
  const { sessionId, instructor } = await makeClass({ stage: "waiting" });
  const page = await pageAs(instructor);
  await page.goto(`/seances/${sessionId}/apercu`);
  await page.getByRole("link", { name: /stratégie de décomposition/ }).click();
  const sentence = box(page, "Votre choix, en une phrase").first();
  await sentence.fill("Essai");
  await button(page, "Rendre").click();
  await button(page, "Rendre quand même").click();
  await expect(page.getByText("Dans l’aperçu, rien n’est envoyé.")).toBeVisible();

  await page.getByLabel("Moment simulé").selectOption("Corrigés déverrouillés");
  await expect(sentence).not.toBeEditable();
  await page.getByRole("tab", { name: "Corrigé" }).click();
  const picture = page.getByRole("tabpanel", { name: "Corrigé" }).getByRole("img").last();
  await expect.poll(() => widthOf(picture)).toBeGreaterThan(0);
  await page.getByLabel("Moment simulé").selectOption("Notes publiées");
  await expect(picture, "a new render leaves the text on screen alone").toBeAttached();
  await expectAccessible(page);
  await page.getByLabel("Moment simulé").selectOption("Avant le démarrage");
  await expect(page.getByText("n’ont pas accès aux énoncés")).toBeVisible();
  expect(await db().draft.count({ where: { team: { sessionId } } })).toBe(0);
});

test("a statement needs no script, and pages ship little of it", async ({ pageAs }) => {
  const { sessionId, students } = await makeClass();
  const plain = await pageAs(students[0]!, { javaScriptEnabled: false });
  await plain.goto(`/classe/${sessionId}/resilience`);
  await expect(plain.getByRole("tabpanel", { name: "Énoncé" })).toContainText("enrichisseur");

  for (const [path, ready] of [
    ["", "À rendre"],
    ["/decomposition", "Enregistré"],
  ] as const) {
    const page = await pageAs(students[0]!);
    await page.goto(`/classe/${sessionId}${path}`);
    await page.getByText(ready, { exact: true }).first().waitFor();
    const gzippedBytes = await page.evaluate(() =>
      (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
        .filter(({ name }) => name.endsWith(".js"))
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    );
    expect(gzippedBytes).toBeGreaterThan(50_000);
    expect(gzippedBytes).toBeLessThan(200_000);
  }
});
