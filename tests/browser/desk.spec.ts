import type { Page } from "@playwright/test";
import { deskPath } from "@/domain/grading/paths";
import { loadModule } from "@/server/content/catalog";
import { db } from "@/server/db/client";
import { makeGradingClass } from "../integration/grades/grading-class";
import { expect, expectAccessible, test } from "../support/browser";
import { makeSubmission, type TestStudent } from "../support/factories";

const total = (page: Page) => page.getByRole("status", { name: "Total de l’exercice" });
const saved = (page: Page) => expect(page.getByText(/^Enregistré/)).toBeVisible();
const inQueueOrder = (students: TestStudent[]) =>
  students.toSorted((a, b) => (a.teamId < b.teamId ? -1 : 1));

async function openDesk(page: Page, path: string) {
  await page.goto(path);
  await expect(page.getByRole("button", { name: "Raccourcis" })).toBeEnabled();
}

/** The top row of an AZERTY keyboard without Shift. */
function pressAzerty(page: Page, key: string, code: string) {
  return page.locator(":focus, body").last().dispatchEvent("keydown", { key, code, bubbles: true });
}

test("a part is graded by keyboard, then the student reads the copy and asks for a second look", async ({
  pageAs,
}) => {
  const { students, sessionId, instructor, advanceTo, rowOf } = await makeGradingClass({
    students: 3,
  });
  const [first, second, third] = inQueueOrder(students);
  for (const [student, choice] of [
    [first, "aucune"],
    [second, "aucune"],
    [third, "hybride"],
  ] as const) {
    await makeSubmission(student!, "decomposition", {
      choices: { "a-strategie": [choice] },
      texts: { "a-justification": "Un seul agent suffit, lancé 500 fois." },
    });
  }
  await advanceTo("unlocked");
  const page = await pageAs(instructor);
  const { keyboard } = page;

  await test.step("keys tick items, type points and annotate", async () => {
    await page.goto(`/seances/${sessionId}/correction`);
    await expectAccessible(page);
    await page.getByRole("link", { name: /Cas A/ }).click();
    await expect(page.getByRole("button", { name: "Raccourcis" })).toBeEnabled();
    await expect(page.getByText(first!.lastName)).toHaveCount(0);
    await expect(page.getByRole("checkbox", { name: /sur-ingénierie.*Proposé/ })).not.toBeChecked();
    await keyboard.press("a");
    await pressAzerty(page, "é", "Digit2");
    await keyboard.press("Shift+Digit6");
    await expect(total(page)).toContainText("3,5 / 20");
    await keyboard.press("c");
    await keyboard.type("Bien vu : 1 agent.");
    await keyboard.press("Tab");
    await keyboard.type("500 fois");
    await keyboard.press("Enter");
    await expect(page.getByRole("note")).toContainText("« 500 fois »");
    await keyboard.press("v");
    await expect(page.getByRole("region", { name: "Corrigé" })).toContainText("Cas A");
    await expectAccessible(page);
    await keyboard.press("Enter");

    await expect(page.getByRole("heading", { name: "Copie 2 sur 3" })).toBeVisible();
    await page.getByText("Un seul agent suffit").selectText();
    await keyboard.press("c");
    await page.getByRole("button", { name: "Bien vu : 1 agent." }).press("Enter");
    await expect(page.getByRole("note")).toContainText("Un seul agent suffit");
    await keyboard.press("s");
    await keyboard.type("12,5");
    await keyboard.press("Enter");
    await expect(page.getByLabel("Points saisis")).toHaveAttribute("aria-invalid", "true");
    await expect(page.getByText("2 à corriger")).toBeVisible();
    await page.getByLabel("Points saisis").fill("2,25");
    await page.getByRole("button", { name: "Valider et continuer" }).dblclick();
    await expect(page.getByText("1 à corriger")).toBeVisible();
    await expect(page.getByRole("heading", { name: "Copie 3 sur 3" })).toBeVisible();
    await page.getByRole("button", { name: "Pour la restitution" }).click();
    await expect(
      page.getByRole("button", { name: "Pour la restitution", pressed: true }),
    ).toBeVisible();
    await page.getByRole("button", { name: "Noms" }).click();
    await expect(page.getByText(third!.lastName)).toBeVisible();
    await saved(page);
  });

  await test.step("a group is ticked at once, and the rubric is edited", async () => {
    await page.getByRole("link", { name: "Groupes" }).click();
    const group = page.getByRole("group", { name: "Hybride" });
    await group.getByLabel("Critère").selectOption("a-tokens");
    await group.getByRole("button", { name: "Cocher pour le groupe" }).click();
    await expect(group).toContainText("Coché sur 1 copie");
    await expectAccessible(page);

    await openDesk(page, deskPath(sessionId, "decomposition"));
    await keyboard.press("p");
    await keyboard.press("Digit1");
    await keyboard.press("g");
    await keyboard.type("Copie 1 solide.");
    await keyboard.press("Control+Enter");
    for (const points of ["2,25", "0,5"]) {
      await expect(total(page)).toContainText(`${points} / 20`);
      await keyboard.press("Enter");
    }
    await expect(page.getByText("Toutes les copies sont corrigées.")).toBeVisible();
    await saved(page);

    await page.getByRole("link", { name: "Modifier le barème" }).click();
    await page.getByLabel("Points du critère 2").first().fill("1,2");
    await page.getByRole("button", { name: "Voir l’effet sur les notes" }).click();
    await expect(page.getByRole("dialog").getByRole("row").nth(1)).toHaveText(
      new RegExp(`${first!.lastName}6,57,2\\+0,7`),
    );
    await expectAccessible(page);
    await page.getByRole("button", { name: "Appliquer ce barème" }).click();
    await expect(page.getByText("Le barème est appliqué")).toBeVisible();
    const marks = await Promise.all(
      [first, second, third].map(async (student) => (await rowOf(student!)).exercises[0]?.points),
    );
    expect(marks).toEqual([720, 225, 50]);
  });

  await test.step("the student reads, asks and is answered", async () => {
    const student = await pageAs(first!);
    await student.goto(`/classe/${sessionId}/copie`);
    await expect(student.getByText("Les notes ne sont pas encore publiées.")).toBeVisible();
    expect(await student.content()).not.toContain("Copie 1 solide.");
    await page.goto(`/seances/${sessionId}`);
    await page.getByRole("button", { name: "Publier les notes" }).click();
    await page.getByRole("button", { name: "Publier", exact: true }).click();
    await expect(student.getByRole("heading", { name: /7,2\s\/\s20/ })).toBeVisible();
    await expect(student.getByRole("note")).toContainText("Bien vu : 1 agent.");
    await expect(student.getByRole("region", { name: /^Corrigé/ }).first()).toContainText("Cas A");
    await expectAccessible(student);
    await student.getByRole("button", { name: "Demander une relecture" }).click();
    await student.getByLabel("Votre demande").fill("Et mon cas C ?");
    await student.getByRole("button", { name: "Envoyer la demande" }).click();
    await expect(student.getByRole("button", { name: "Demander une relecture" })).toHaveCount(0);

    await page.goto(`/seances/${sessionId}/notes`);
    await expect(page.getByRole("row", { name: first!.lastName })).toContainText("2,4");
    await expect(page.getByRole("listitem").filter({ hasText: "sur-ingénierie" })).toContainText(
      "(1/2)",
    );
    await expectAccessible(page);
    await page.getByRole("button", { name: "Coefficients" }).click();
    await page.getByRole("spinbutton").first().fill("4");
    await page.getByRole("button", { name: "Appliquer" }).click();
    await expect(page.getByRole("row", { name: first!.lastName })).toContainText("4,8");
    await page.getByRole("link", { name: "Relectures 1 en attente" }).click();
    await page.getByLabel("Votre réponse").fill("Il est vide.");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Répondre" }).click();
    await expect(page.getByText("Aucune demande")).toBeVisible();
    await student.reload();
    await student.emulateMedia({ media: "print" });
    await expect(student.getByText("Il est vide.")).toBeVisible();
    await expect(student.getByRole("button")).toHaveCount(0);

    await makeSubmission(second!, "escalade");
    await page.goto(`/seances/${sessionId}`);
    await expect(page.getByText(/sont publiées.*Il reste 1\scopie à corriger/)).toBeVisible();
    await expect(page.getByRole("link", { name: "Corriger les copies" })).toBeVisible();
  });
});

test("graders are told of a clash, a lost connection and a newer copy", async ({
  pageAs,
  expectedErrors,
}) => {
  const { students, sessionId, instructor, admin, rowOf } = await makeGradingClass({
    paired: true,
  });
  const [alice, bilal] = students;
  await makeSubmission(alice!);
  const [one, two] = [await pageAs(instructor), await pageAs(admin)];
  for (const page of [one, two]) {
    const refreshed = page.waitForResponse(/\/copies\//);
    await openDesk(page, deskPath(sessionId, "decomposition"));
    await refreshed;
  }

  await one.keyboard.press("Digit1");
  await one.keyboard.press("Enter");
  await saved(one);
  await two.keyboard.press("Digit6");
  await expect(
    two.getByText("Inès Imbert a corrigé la copie 1 en même temps que vous."),
  ).toBeVisible();
  expect((await rowOf(alice!)).exercises[0]?.points).toBe(200);
  await two.getByRole("button", { name: "Garder sa version" }).click();
  await expect(total(two)).toHaveText("2 / 20");

  expectedErrors.push(/ERR_INTERNET_DISCONNECTED|WebSocket/);
  await two.context().setOffline(true);
  await two.keyboard.press("Digit2");
  await expect(two.getByText("La copie 1 n’est pas enregistrée.")).toBeVisible();
  const warning = two.waitForEvent("dialog").then(async (dialog) => {
    await dialog.dismiss();
    return dialog.message();
  });
  await two.getByRole("link", { name: "Modifier le barème" }).click();
  expect(await warning).toContain("ne sont pas enregistrées");
  await two.context().setOffline(false);
  await two.getByRole("button", { name: "Réessayer" }).click();
  await saved(two);
  await two.getByRole("button", { name: "Ajuster la note de Membre 2" }).click();
  await two.getByLabel("Points ajoutés ou retirés").fill("-0,5");
  await two.getByLabel("Motif").fill("Parti tôt");
  await two.getByRole("button", { name: "Ajuster la note", exact: true }).click();
  await expect(two.getByText("−0,5 (Parti tôt)")).toBeVisible();
  expect((await rowOf(bilal!)).exercises[0]?.points).toBe(200);

  await makeSubmission(
    alice!,
    "decomposition",
    { texts: { "a-justification": "Écrit trop tard." } },
    { kind: "late" },
  );
  await one.reload();
  await one.getByRole("button", { name: /Version tardive du/ }).click();
  await one.getByRole("button", { name: "Accepter cette version" }).click();
  await one.getByRole("button", { name: "Accepter", exact: true }).click();
  await expect(
    one.getByText("Cette copie a été rendue de nouveau après sa correction."),
  ).toBeVisible();
  await expect(one.getByText("Écrit trop tard.")).toBeVisible();
  expect((await rowOf(alice!)).exercises[0]?.state).toBe("resubmitted");
  await one.getByRole("button", { name: "Valider et continuer" }).click();
  await saved(one);
  expect((await rowOf(alice!)).exercises[0]?.points).toBe(250);
});

test("code shows as a diff beside its report, and nothing that a student wrote can run", async ({
  pageAs,
}) => {
  const { students, sessionId, instructor, rowOf } = await makeGradingClass({ students: 1 });
  const student = students[0]!;
  const hostile =
    '<script>document.title="pris"</script><img src=x onerror="document.title=`pris`"> [lien](javascript:alert(1)) **gras**';
  const solution = (await loadModule("architecture-multi-agents")).private.exercises.resilience!
    .solution!;
  const pending = { checkState: "pending" };
  await makeSubmission(
    student,
    "resilience",
    { texts: { code: `// ${hostile}\nconsole.log(${JSON.stringify(hostile)});\n${solution}` } },
    pending,
  );
  await makeSubmission(
    student,
    "resilience",
    { texts: { code: `${solution}\nconst coupé =` } },
    { ...pending, kind: "automatic" },
  );
  await makeSubmission(student, "decomposition", {
    texts: {
      "a-justification": hostile,
      "a-criteres/tokens/analyse": hostile,
      "a-schema": `flowchart LR\n  A["<img src=x onerror=alert(1)>Piège"] --> B[Sortie]\n  click B "javascript:alert(1)"\n  click A call alert(1)`,
      "b-schema": hostile,
    },
  });
  await db().user.update({ where: { id: student.id }, data: { lastName: "<b>Gras</b>" } });
  const page = await pageAs(instructor);
  const copy = page.getByRole("region", { name: "Copie" });
  const expectInert = async () => {
    await expect(
      copy.locator("script, b, strong:text('gras'), iframe, [onerror], img[src=x], a"),
    ).toHaveCount(0);
    await expect(page).toHaveTitle(/Correction/);
  };

  await openDesk(page, deskPath(sessionId, "decomposition"));
  await page.getByRole("button", { name: "Noms" }).click();
  await expect(copy.getByText(hostile)).toHaveCount(3);
  await expect(copy.getByText("Alice <b>Gras</b>")).toBeVisible();
  await copy.getByRole("img", { name: /Schéma/ }).click();
  await expectInert();

  await openDesk(page, deskPath(sessionId, "resilience"));
  await expect(total(page)).toContainText("18 / 20");
  await expect(
    copy.getByRole("button", { name: /Copie rendue.*18\s\/\s18 Retenue/ }),
  ).toBeVisible();
  await expect(copy.getByRole("region", { name: "Rapport des vérifications" })).toContainText(
    hostile,
  );
  await expect(copy.getByRole("deletion").first()).toBeVisible();
  await expectInert();
  await copy.getByRole("button", { name: "Annoter la ligne 2", exact: true }).click();
  await page.keyboard.type("Trace inutile.\n");
  await expect(copy.locator("[data-line='2'] + [role=note]")).toHaveText("Trace inutile.");
  await page.getByRole("button", { name: "Modifier", exact: true }).first().click();
  await page.keyboard.type("3,5");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Attente fixe déguisée\n");
  await page.keyboard.press("Digit1");
  await page.keyboard.press("Enter");
  await expect(total(page)).toHaveText("17,5 / 20");
  await saved(page);
  expect((await rowOf(student)).exercises[2]?.points).toBe(1750);
  await expectAccessible(page);
  await copy.getByRole("button", { name: /Copie automatique/ }).click();
  await expect(copy).toContainText("const coupé =");
  await expect(copy).toContainText("Le code ne compile pas");
});
