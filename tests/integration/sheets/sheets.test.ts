import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import type { Actor } from "@/domain/accounts";
import { sheetEditSchema } from "@/domain/sheets/edit-sheet";
import {
  MAX_SECTION_LENGTH,
  MAX_SECTION_LINES,
  MAX_SHEET_EXERCISES,
  MAX_SHEET_FIELDS,
} from "@/domain/sheets/limits";
import { listModules, loadModule } from "@/server/content/catalog";
import { readPrivateExercise } from "@/server/corriges/read-private-exercise";
import { listLibrary } from "@/server/modules/list-library";
import { parseInput } from "@/server/outcome";
import { publicModuleOf } from "@/server/sessions/snapshot";
import { confirmSheet } from "@/server/sheets/confirm-sheet";
import { deleteSheet } from "@/server/sheets/delete-sheet";
import { editSheet } from "@/server/sheets/edit-sheet";
import { importSheet } from "@/server/sheets/import-sheet";
import { reviewSheet } from "@/server/sheets/review-sheet";
import { makeClass, makeUser } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { runPupitre } from "../../support/run-pupitre";

const database = useFreshDatabase();
const SHEET = path.join(import.meta.dirname, "../../fixtures/sheets/reseaux.md");

async function imported(actor: Actor, text = fs.readFileSync(SHEET, "utf8")) {
  const { id } = await importSheet(actor, { name: "td.md", bytes: Buffer.from(text) });
  const review = (section = 0) => reviewSheet(actor, { id, section, page: 1 });
  const at = async () => ({ id, version: (await review()).version });
  return {
    id,
    review,
    edit: async (edit: object) =>
      editSheet(actor, { ...(await at()), ...parseInput(sheetEditSchema, edit) }),
    confirm: async () => confirmSheet(actor, await at()),
  };
}

test("a sheet is taught only once confirmed, and without its withheld passages", async () => {
  const sheet = await imported(await makeUser("instructor"));
  await expect(makeClass({ moduleId: sheet.id })).rejects.toThrow(/confirmé/);
  expect((await listModules()).map(({ id }) => id)).not.toContain(sheet.id);

  await sheet.confirm();
  expect(await listModules()).toContainEqual({
    id: sheet.id,
    title: expect.any(String),
    minutes: 45,
  });
  const content = await loadModule(sheet.id);
  expect(JSON.stringify(content.public)).not.toMatch(/reste 176|\[x\]/);
  expect(JSON.stringify(content)).not.toMatch(/diffusion|sévère/);
  const { corrige, rubric } = content.private.exercises["exercice-1"]!;
  expect(corrige).toContain("reste 176");
  expect(rubric.parts[0]?.items.map((item) => item.points)).toEqual([1500, 500]);
});

test("edits reach a waiting session once confirmed, and never one that has opened", async () => {
  const owner = await makeUser("instructor");
  const sheet = await imported(owner);
  await sheet.confirm();
  const open = await makeClass({ moduleId: sheet.id, students: 0 });
  const waiting = await makeClass({ moduleId: sheet.id, students: 0, stage: "waiting" });
  const titleIn = async (group: typeof open) =>
    (await publicModuleOf(await group.session())).exercises[0]?.title;

  await sheet.edit({ kind: "exercise", section: 1, title: "Sous-réseaux", minutes: "" });
  await sheet.edit({ kind: "rubric", section: 1, items: [{ label: "Tout", points: "20" }] });
  expect((await sheet.review()).state).toBe("changed");
  expect((await loadModule(sheet.id)).public.exercises[0]?.title).toBe("Découper un réseau");

  await sheet.confirm();
  expect([await titleIn(open), await titleIn(waiting)]).toEqual([
    "Découper un réseau",
    "Sous-réseaux",
  ]);
  await expect(deleteSheet(owner, sheet)).rejects.toThrow(/séance à venir/);
  await waiting.advanceTo("open");
  await deleteSheet(owner, sheet);
  const kept = await readPrivateExercise(open.instructor, open.sessionId, "exercice-1");
  expect(kept.rubric.parts[0]?.items).toHaveLength(2);
});

test("nobody edits or confirms a version that they have not seen", async () => {
  const owner = await makeUser("instructor");
  const { id } = await imported(owner);
  const move = (block: number) =>
    editSheet(owner, { id, version: 1, kind: "move", section: 1, block, place: "corrige" });
  const outcomes = await Promise.allSettled([move(0), move(1)]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await expect(confirmSheet(owner, { id, version: 1 })).rejects.toThrow(/modifié ailleurs/);
});

test("passages are split, merged and sent to another exercise with their side kept", async () => {
  const sheet = await imported(
    await makeUser("instructor"),
    "## Exercice 1\n\nA\n\nB\n\n<!-- C -->",
  );
  const blocks = async (section: number) =>
    (await sheet.review(section)).blocks.items.map(({ text, place }) => `${place} ${text.trim()}`);

  await sheet.edit({ kind: "split", section: 1, block: 1, title: "Suite" });
  expect(await blocks(2)).toEqual(["statement B", "withheld <!-- C -->"]);
  await sheet.edit({
    kind: "rewrite",
    section: 2,
    block: 1,
    text: "D",
    place: "corrige",
    toSection: 1,
  });
  await sheet.edit({ kind: "move", section: 2, block: 0, place: "withheld" });
  await expect(sheet.confirm()).rejects.toThrow(/exercice 2 n’a pas d’énoncé/);
  await sheet.edit({ kind: "merge", section: 2 });
  expect(await blocks(1)).toEqual(["statement A", "corrige D", "statement ## Suite", "withheld B"]);
});

test("bad edits and oversized sheets are refused with their cause", async () => {
  const owner = await makeUser("instructor");
  const { edit } = await imported(owner);
  const field = { label: "A", kind: "single", entries: ["a"] };
  await expect(
    edit({ kind: "rubric", section: 1, items: [{ label: "A", points: "12,5" }] }),
  ).rejects.toThrow(/12,5 au lieu de 20/);
  await expect(
    edit({ kind: "rubric", section: 1, items: [{ label: "A", points: "vingt" }] }),
  ).rejects.toThrow(/un nombre/);
  await expect(edit({ kind: "fields", section: 1, fields: [field] })).rejects.toThrow(
    /deux options/,
  );
  const fields = Array.from({ length: MAX_SHEET_FIELDS + 1 }, () => ({ ...field, kind: "text" }));
  await expect(edit({ kind: "fields", section: 1, fields })).rejects.toThrow(/50 champs/);
  const text = "a\n".repeat(MAX_SECTION_LINES);
  await expect(edit({ kind: "add", section: 1, text, place: "corrige" })).rejects.toThrow(
    /exercice 1 dépasse/,
  );
  await expect(imported(owner, "a".repeat(MAX_SECTION_LENGTH + 1))).rejects.toThrow(/caractères/);
  const many = Array.from({ length: MAX_SHEET_EXERCISES + 1 }, (_, i) => `## Exercice ${i + 1}`);
  await expect(imported(owner, many.join("\n"))).rejects.toThrow(/200 exercices au plus/);
});

test("pupitre import stores a sheet that any instructor can review", async () => {
  const { stdout } = await runPupitre(["import", SHEET, "--json"], database.env);
  await imported(await makeUser("instructor"));
  const library = await listLibrary(await makeUser("instructor"));
  expect(library.imported).toMatchObject([{ id: JSON.parse(stdout).id, state: "unconfirmed" }]);
});
