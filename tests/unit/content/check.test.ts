import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { checkModule } from "@/server/content/check-module";
import { runPupitre } from "../../support/run-pupitre";

const OWN_CONTENT = path.join(import.meta.dirname, "../../fixtures/content");
const SHIPPED = path.join(import.meta.dirname, "../../../content/architecture-multi-agents");

/** A copy of a module in which one text is replaced, or one file is missing. */
function spoiled(module: string, file: string, from?: string, to = "") {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "pupitre-content-")));
  onTestFinished(() => fs.rmSync(scratch, { recursive: true }));
  const folder = path.join(scratch, path.basename(module));
  fs.cpSync(module, folder, { recursive: true });
  const target = path.join(folder, file);
  const text = fs.readFileSync(target, "utf8");
  if (from) fs.writeFileSync(target, text.replace(from, to));
  else fs.rmSync(target);
  return folder;
}

const RUBRIC = "horodatage/private/rubric.yaml";
const FORM = "horodatage/exercise.yaml";
const CODE_RUBRIC = "bissextile/private/rubric.yaml";

test.each([
  ["module.yaml", "30", "trente", 2, /minutes/],
  ["module.yaml", "credit", "crédit", 3, /crédit/],
  ["module.yaml", "bissextile]", "bissextile, pluie]", 4, /pluie.+n’existe pas/],
  ["module.yaml", "horodatage, ", "", 1, /horodatage.+manque/],
  ["module.yaml", "bissextile]", "bissextile, horodatage]", 4, /déjà pris/],
  ["module.yaml", "bissextile]", "lecon]", 4, /réservé/],
  [FORM, "kind: choice", "kind: [choice", 9, /YAML illisible/],
  [FORM, "id: raison", "id: format", 13, /déjà pris/],
  [FORM, "kind: text", "kind: essay", 13, /kind/],
  ["horodatage/statement.md", undefined, "", 1, /introuvable/],
  [RUBRIC, "12.5", "12", 4, /19,5 au lieu de 20/],
  [RUBRIC, "12.5", "12.499", 10, /deux décimales/],
  [RUBRIC, "key: format", "key: raison", 9, /pas un choix/],
  [RUBRIC, "[utc]", "[gmt]", 9, /gmt.+pas une option/],
  [
    "bissextile/exercise.yaml",
    "browser",
    "browser\n  typings: { a: private/solution.ts }",
    5,
    /private/,
  ],
  [CODE_RUBRIC, "max: 12\n", "max: 13\n", 2, /21 au lieu de 20/],
  [CODE_RUBRIC, "max: 12 }", "max: 11 }", 5, /donnent 12 au plus/],
  [CODE_RUBRIC, "criterion: siecles", "criterion: ages", 9, /ages.+inconnu/],
  ["bissextile/private/solution.ts", "400", "40000", 1, /12 sur 18.+siecles/],
  ["bissextile/private/solution.ts", "return", "return )", 2, /./],
  ["bissextile/starter.ts", "annee < 0", "annee % 4 === 0", 1, /12 au lieu de 0/],
  ["bissextile/checks/index.ts", "./try-years", "./missing", 2, /missing/],
])("%s: %j becoming %j is reported at line %i", async (file, from, to, line, message) => {
  const folder = spoiled(path.join(OWN_CONTENT, "calendrier"), file, from, to);
  expect((await checkModule(folder)).faults[0]).toEqual({
    file: path.join(folder, file),
    line,
    message: expect.stringMatching(message),
  });
});

test("references into derived tables are followed", async () => {
  const faultsOf = async (file: string, from: string, to: string) =>
    (await checkModule(spoiled(SHIPPED, file, from, to))).faults[0]?.message;
  expect(await faultsOf("escalade/exercise.yaml", "from: matrice", "from: sla")).toMatch(
    /sla.+pas un tableau/,
  );
  expect(await faultsOf("escalade/private/rubric.yaml", "retrait.risque", "retrait.cout")).toMatch(
    /pas un choix/,
  );
});

test("pupitre check proves the shipped modules and the instructor's own", async () => {
  const { status, stdout } = await runPupitre(["check", "--json"], {
    PUPITRE_CONTENT_DIR: OWN_CONTENT,
  });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject([
    {
      module: "calendrier",
      proofs: [{ exercise: "bissextile", solution: 18, starter: 0, max: 18 }],
    },
    { module: "architecture-multi-agents", proofs: [{ solution: 18, starter: 0, max: 18 }] },
    { module: "handoff", proofs: [{ starter: 0 }, { starter: 0 }, { starter: 0 }] },
  ]);
});

test("pupitre check ends with 1 and names the file and line", async () => {
  const folder = spoiled(path.join(OWN_CONTENT, "calendrier"), RUBRIC, "12.5", "12");
  const { status, stderr } = await runPupitre(["check", folder]);
  expect(status).toBe(1);
  expect(stderr).toContain(`${path.join(folder, RUBRIC)}:4: `);
});

test("pupitre grade marks an exercise of the instructor's own", async () => {
  const naive = spoiled(
    path.join(OWN_CONTENT, "calendrier"),
    "bissextile/starter.ts",
    "< 0",
    "% 4 === 0",
  );
  const { stdout } = await runPupitre(
    ["grade", "bissextile", path.join(naive, "bissextile/starter.ts"), "--json"],
    { PUPITRE_CONTENT_DIR: OWN_CONTENT },
  );
  expect(JSON.parse(stdout)).toMatchObject([{ status: "graded", score: 12, max: 18 }]);
});
