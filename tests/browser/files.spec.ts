import fs from "node:fs";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import iconv from "iconv-lite";
import { exportCopies } from "@/server/exports/export-copies";
import { fieldsOf } from "@/domain/answers/table-rows";
import { publicModuleOf } from "@/server/sessions/snapshot";
import { db } from "@/server/db/client";
import { readReport } from "@/server/checks/read-report";
import { submitCode } from "../fixtures/resilience/submit-code";
import { makeMarkedClass } from "../integration/exports/marked-class";
import { makeGradingClass } from "../integration/grades/grading-class";
import { expect, expectAccessible, test } from "../support/browser";
import { makeClass, makeSubmission } from "../support/factories";
import { findPrivate } from "../support/private-content";

const csvFile = (name: string, buffer: Buffer) => ({ name, mimeType: "text/csv", buffer });

async function downloaded(page: Page, role: "link" | "button", name: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole(role, { name }).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
}

test("an instructor previews a list, imports it, then pastes it again to no effect", async ({
  pageAs,
}) => {
  const { instructor, sessionId } = await makeClass({ students: 0, stage: "waiting" });
  const enrolled = () => db().enrollment.count({ where: { sessionId } });
  const list =
    "Promotion 2027;;\nNOM;Prénom;Courriel\nBœuf;Maëlle;Maelle@Liste.example\nRoy;Inès;ines@liste.example\nRoux;Zoé;zoe.roux";
  const page = await pageAs(instructor);
  await page.goto(`/seances/${sessionId}/import`);
  await expectAccessible(page);
  const picker = page.getByLabel("Choisir un fichier CSV ou XLSX");
  await expect(picker).toBeEnabled();

  await picker.setInputFiles(csvFile("noms.csv", Buffer.from("Nom;Prénom\nRoy;Inès")));
  await expect(page.getByText("Aucune colonne d’adresses")).toBeVisible();
  await picker.setInputFiles(csvFile("liste.csv", iconv.encode(list, "windows-1252")));
  await expect(page.getByRole("row", { name: "Bœuf Maëlle maelle@liste.example" })).toBeVisible();
  await expect(page.getByRole("list", { name: "point à vérifier" })).toContainText("Ligne 5");
  await expectAccessible(page);
  expect(await enrolled()).toBe(0);

  await page.getByRole("button", { name: "Importer 2 étudiants" }).click();
  await expect(page.getByRole("heading", { name: "Liste importée" })).toBeFocused();
  expect(await enrolled()).toBe(2);

  await page.getByRole("button", { name: "Choisir une autre liste" }).click();
  await page.getByLabel("Cellules copiées").fill(list.replaceAll(";", "\t"));
  await page.getByRole("button", { name: "Voir l’aperçu" }).click();
  await expect(page.getByText("2 déjà inscrits. Il n’y a rien à importer.")).toBeVisible();
});

test("marks go out, a student takes their data, and an admin erases them", async ({ pageAs }) => {
  const { admin, instructor, sessionId, alice, advanceTo } = await makeMarkedClass();
  const page = await pageAs(instructor);
  await page.goto(`/seances/${sessionId}/exports`);
  await expect(page.getByText("1 étudiant n’a pas encore de note finale")).toBeVisible();
  const csv = await downloaded(page, "link", "CSV pour Excel");
  expect(csv.name).toBe("notes-architecture-groupe-a.csv");
  expect(csv.bytes.toString()).toContain(";12,3;0;0;4,1;");
  expect(unzipSync((await downloaded(page, "link", "Classeur XLSX")).bytes)).toHaveProperty([
    "xl/workbook.xml",
  ]);

  const sheet = (mark: string) =>
    `\ufeff"Adresse de courriel",Note,"Note maximale"\nalice@ecole.example,${mark},"100,00"\nzoe@ecole.example,,"100,00"\n`;
  await page
    .getByLabel("Choisir la feuille d’évaluation")
    .setInputFiles(csvFile("devoir.csv", Buffer.from(sheet(""))));
  const filled = await downloaded(page, "button", "Télécharger la feuille remplie");
  expect([filled.name, filled.bytes.toString()]).toEqual(["devoir-remplie.csv", sheet('"20,50"')]);
  await expect(page.getByRole("list", { name: "Lignes laissées" })).toContainText(
    "zoe@ecole.example",
  );
  await expect(page.getByRole("list", { name: "Étudiants introuvables" })).toContainText(
    "Bilal Benali",
  );
  await expectAccessible(page);

  await advanceTo("published");
  const student = await pageAs(alice);
  await student.goto("/compte");
  const own = unzipSync((await downloaded(student, "link", "Télécharger mes données")).bytes);
  expect(JSON.parse(strFromU8(own["donnees.json"]!)).seances[0].notes.finale).toBe("4,1");

  const office = await pageAs(admin);
  await office.goto("/admin?q=alice@ecole.example");
  await office.getByRole("button", { name: "Gérer" }).click();
  await office.getByRole("button", { name: "Effacer cette personne" }).click();
  await office.getByLabel("saisissez son adresse").fill("alice@ecole.example");
  await expectAccessible(office);
  await office.getByRole("button", { name: "Effacer définitivement" }).click();
  await expect(office.getByText("Aucun compte ne correspond")).toBeVisible();
  await student.reload();
  await expect(student).toHaveURL(/connexion/);

  await db().classSession.update({
    where: { id: sessionId },
    data: { archivedAt: new Date("2001-05-04") },
  });
  await office.goto("/admin/donnees");
  await expect(office.getByRole("button", { name: "Enregistrer la durée" })).toBeEnabled();
  await office.getByLabel("Durée après l’archivage").selectOption("120");
  await office.getByLabel("Effacer définitivement 1 séance").check();
  await expectAccessible(office);
  await office.getByRole("button", { name: "Enregistrer la durée" }).click();
  await expect(office.getByText("Durée enregistrée")).toBeVisible();
  await expect(office.getByRole("row", { name: "4 mai 2001" })).toHaveCount(0);
  expect(await db().classSession.count({ where: { id: sessionId } })).toBe(0);
});

test("the archive follows the gate, and each copy reads alone, offline and inert", async ({
  pageAs,
}) => {
  const { instructor, sessionId, students, grade, advanceTo, session } = await makeGradingClass({
    students: 3,
  });
  const [alice, bilal] = [students[0]!, students[1]!];
  const { exercises } = await publicModuleOf(await session());
  const [drawn, photographed] = fieldsOf(exercises[0]!.parts)
    .filter(({ kind }) => kind === "diagram")
    .map(({ id }) => id);
  const page = await pageAs(instructor);
  const bytes = new Uint8Array(
    await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } }),
  );
  const { id: photoId } = await db().upload.create({
    data: { teamId: alice.teamId, mediaType: "image/png", bytes },
  });
  const script = "<script>document.title = 'piraté'</script><!--shared 0-->";
  const answer = {
    texts: { [drawn!]: "flowchart LR\n  Fiche --> Agent", [photographed!]: script },
    photos: { [photographed!]: photoId },
  };
  await grade(await makeSubmission(alice, "decomposition", answer), ["b-hybride"], {
    comment: "Très clair.",
  });
  await makeSubmission(bilal, "decomposition", { photos: answer.photos });
  const { id: submissionId } = await submitCode(alice, exercises[2]!.code!.starter);
  await expect.poll(() => readReport(instructor, { submissionId })).not.toBeNull();
  const { checks } = (await readReport(instructor, { submissionId }))!;
  const hidden = checks.find((check) => check.hidden && !check.passed)!;

  await advanceTo("unlocked");
  await expect(exportCopies(instructor, sessionId)).rejects.toThrow(/publiez les notes/);
  await advanceTo("published");
  await page.goto(`/seances/${sessionId}/exports`);
  await expect(page.getByText("laisse de côté 1 étudiant")).toBeVisible();
  const files = Object.entries(
    unzipSync((await downloaded(page, "link", "Archive des copies")).bytes),
  );
  expect(files.map(([name]) => name)).toEqual([
    expect.stringMatching(/^aubert-alice-.*html$/),
    expect.stringMatching(/^benali-bilal-/),
  ]);
  const [hers, his] = files.map(([, content]) => strFromU8(content));
  expect(findPrivate(hers!)).not.toEqual([]);
  expect(his).not.toMatch(/Très clair|data:image\/png|Vérifications automatiques/);

  const reader = await pageAs(null, { offline: true });
  await reader.setContent(hers!);
  await expect(reader).toHaveTitle(/^Alice Aubert/);
  await expect(reader.getByText("Très clair.")).toBeVisible();
  await expect(reader.getByText(script)).toBeVisible();
  await expect(reader.getByRole("main")).toContainText(
    `Échoué : ${hidden.title} cachée${hidden.message!}${hidden.explanation!}`,
  );
  const widths = await reader
    .getByRole("img")
    .evaluateAll((images) => images.map((image) => (image as HTMLImageElement).naturalWidth));
  expect(widths.length).toBeGreaterThanOrEqual(3);
  expect(widths).toContain(40);
  expect(widths).not.toContain(0);
  expect(hers).not.toContain("language-mermaid");
});
