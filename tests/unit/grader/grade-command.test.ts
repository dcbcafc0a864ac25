import fs from "node:fs";
import path from "node:path";
import iconv from "iconv-lite";
import { afterAll, expect, test } from "vitest";
import { BREAKER_INSIDE, REFERENCE, STARTER } from "../../fixtures/resilience/corpus";
import { inEachMission } from "../../fixtures/resilience/runaways";
import { scratchFolder } from "../../support/database";
import { runPupitre } from "../../support/run-pupitre";

const folder = scratchFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

function saved(name: string, content: string | Buffer) {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
  return file;
}

test("each file gets a result, in order, however it was saved", async () => {
  const accented = BREAKER_INSIDE.replaceAll("isRetryable", "estRéessayable");
  const files = [
    saved("reference.ts", REFERENCE),
    saved("starter.ts", STARTER),
    saved("python.py", "def run():\n    pass\n"),
    saved("loop.ts", inEachMission("await new Promise(() => {});")),
    saved("empty.ts", ""),
    saved("utf-8.ts", accented),
    saved("windows-1252.ts", iconv.encode(accented, "windows-1252")),
    saved("utf-16.ts", iconv.encode(accented, "utf-16")),
  ];
  const { status, stdout } = await runPupitre(["grade", "resilience", ...files, "--json"]);
  const results = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(results).toMatchObject(
    [
      ["graded", 18],
      ["graded", 0],
      ["compile_error", 0],
      ["limit_exceeded", 0],
      ["graded", 0],
      ["graded", 18],
      ["graded", 18],
      ["graded", 18],
    ].map(([status, score], index) => ({ file: files[index], status, score, max: 18 })),
  );
  expect(results[2].criteria).toEqual([
    { id: "retry", score: 0, max: 5 },
    { id: "breaker", score: 0, max: 5 },
    { id: "degradation", score: 0, max: 4 },
    { id: "dlq", score: 0, max: 4 },
  ]);
});

test.each([
  [1, /escalade.*resilience/, ["escalade", "a.ts"]],
  [1, /absent\.ts/, ["resilience", "absent.ts"]],
  [2, /Utilisation/, ["resilience"]],
])("refuses with status %i and %s", async (expected, cause, args) => {
  const { status, stdout, stderr } = await runPupitre(["grade", ...args, "--json"]);
  expect([status, stdout]).toEqual([expected, ""]);
  expect(stderr).toMatch(cause);
});

test("visible checks cannot import a private file", async () => {
  saved("content/m/module.yaml", "");
  saved("content/m/fuite/exercise.yaml", "");
  saved("content/m/fuite/private/checks/index.ts", "export default { awards: [] };");
  saved("content/m/fuite/checks/index.ts", '\nexport { default } from "../private/checks";');
  const { status, stderr } = await runPupitre(["grade", "fuite", saved("a.ts", "")], {
    PUPITRE_CONTENT_DIR: path.join(folder, "content"),
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/checks.index\.ts:2.*private/);
});
