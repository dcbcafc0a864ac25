import fs from "node:fs";
import path from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { MAX_SHEET_BYTES, MAX_SHEET_LINES } from "@/domain/sheets/limits";
import { readSheetFile } from "@/server/sheets/read-sheet-file";
import { runPupitre } from "../../support/run-pupitre";

const SHEET = path.join(import.meta.dirname, "../../fixtures/sheets/reseaux.md");

test("pupitre import --dry-run --json needs no database", async () => {
  const { status, stdout } = await runPupitre(["import", SHEET, "--dry-run", "--json"]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    title: "TD 3 — Réseaux et œuvres partagées",
    intro: "**Durée :** 45 min, en binôme.",
    exercises: [
      {
        title: "Découper un réseau",
        minutes: 25,
        statement: expect.stringMatching(/^Une médiathèque.*## Exercice 9.*```$/s),
        corrige: expect.stringMatching(/^### Corrigé.*176\.$/s),
      },
      {
        title: "Choisir un protocole",
        minutes: 20,
        statement: expect.stringContaining("- [ ] DHCP\n\n**Résultat attendu"),
        corrige: "- [ ] DNS\n- [x] DHCP",
      },
    ],
    withheld: expect.stringMatching(/Coup de pouce.*Barème sévère/s),
  });
});

test("a missing file is refused with 1", async () => {
  expect(await runPupitre(["import", "absent.md", "--dry-run", "--json"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("absent.md"),
  });
});

test.each([
  ["utf-8", true],
  ["utf-16le", true],
  ["utf-16be", true],
  ["windows-1252", false],
])("a sheet saved as %s with CRLF reads the same", (encoding, addBOM) => {
  const clean = fs.readFileSync(SHEET);
  const bytes = iconv.encode(clean.toString().replaceAll("\n", "\r\n"), encoding, { addBOM });
  expect(readSheetFile({ name: "a.md", bytes })).toEqual(
    readSheetFile({ name: "a.md", bytes: clean }),
  );
});

test("an oversized file is refused before it is read", () => {
  const bytes = Buffer.alloc(MAX_SHEET_BYTES + 1, "a");
  expect(() => readSheetFile({ name: "a.md", bytes })).toThrow(/2\sMo au plus/);
  const tall = Buffer.from("a\n".repeat(MAX_SHEET_LINES));
  expect(() => readSheetFile({ name: "a.md", bytes: tall })).toThrow(/lignes au plus/);
});
