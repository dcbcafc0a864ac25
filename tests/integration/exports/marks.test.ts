import { buffer } from "node:stream/consumers";
import { Readable } from "node:stream";
import { strFromU8, unzipSync } from "fflate";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { readSheet } from "read-excel-file/node";
import { expect, test } from "vitest";
import type { ExportFormat } from "@/domain/exports/formats";
import { exportMarks } from "@/server/exports/export-marks";
import { exportWorksheet } from "@/server/exports/export-worksheet";
import { useFreshDatabase } from "../../support/fresh-database";
import { makeMarkedClass } from "./marked-class";

useFreshDatabase();

async function exported(format: ExportFormat) {
  const { instructor, sessionId } = await makeMarkedClass();
  const { name, content } = await exportMarks(instructor, { sessionId, format });
  return { name, bytes: await buffer(Readable.from(content)) };
}

test("the CSV for Excel has a BOM, semicolons and decimal commas, and an absence is no 0", async () => {
  const { name, bytes } = await exported("csv");
  expect(name).toBe("notes-architecture-groupe-a.csv");
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(bytes.toString().split("\r\n").slice(1)).toEqual([
    "'=1+1;Alice;alice@ecole.example;00210407\t;;12,3;0;0;4,1;Corrigé;Exercice 1\u00a0: Bien. À suivre.",
    "Benali;Bilal;bilal@ecole.example;;;Absent;Absent;Absent;Absent;Absent;",
    "Caron;Chloé;chloe@ecole.example;;;À corriger;0;0;À corriger;À corriger;",
  ]);
});

test("the CSV for Moodle has rows of one width, decimal points, and a dash for no mark", async () => {
  const text = (await exported("moodle")).bytes.toString();
  const { data } = Papa.parse<string[]>(text.trimEnd(), { delimiter: "," });
  expect(data.map((row) => row.length)).toEqual([11, 11, 11, 11]);
  expect(data.slice(1).map((row) => row.slice(2, 9))).toEqual([
    ["alice@ecole.example", "00210407", "", "12.3", "0", "0", "4.1"],
    ["bilal@ecole.example", "", "", "-", "-", "-", "-"],
    ["chloe@ecole.example", "", "", "-", "0", "0", "-"],
  ]);
});

test("the workbook holds marks as numbers and text as text", async () => {
  const { bytes } = await exported("xlsx");
  const rows = await readSheet(bytes);
  expect(rows[1]?.slice(0, 9)).toEqual([
    "=1+1",
    "Alice",
    "alice@ecole.example",
    "00210407",
    null,
    12.3,
    0,
    0,
    4.1,
  ]);
  expect(rows[2]?.slice(5, 10)).toEqual([null, null, null, null, "Absent"]);
  expect(strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"]!)).not.toContain("<f");
});

const sheet = (aliceMark: string) =>
  [
    '\ufeffIdentifiant,"Nom complet","Adresse de courriel",Note,"Note maximale","La note peut être modifiée","Feedback par commentaires"',
    `Participant1,"Alice Aubert",Alice@Ecole.example,${aliceMark},"75,00",Oui,"Déjà ""vu"",\r\nà revoir"`,
    'Participant2,"Bilal Benali",bilal@ecole.example,"9,00","75,00",Oui,=1+1',
    'Participant3,"Zoé Zola",zoe@ecole.example,,"75,00",Oui,',
    "",
  ].join("\n");

async function worksheetFiller() {
  const { instructor, sessionId } = await makeMarkedClass();
  return async (source: string | Uint8Array) => {
    const result = await exportWorksheet(instructor, { sessionId, source });
    return { ...result, csv: Buffer.from(result.csv).toString() };
  };
}

test("Moodle's worksheet comes back with the scaled marks, and no other byte changed", async () => {
  const fill = await worksheetFiller();
  expect(await fill(Buffer.from(sheet('"3,00"')))).toEqual({
    csv: sheet('"15,38"'),
    filled: 1,
    skipped: [expect.stringMatching(/^Ligne 3.*absent/), expect.stringMatching(/^Ligne 4, zoe@/)],
    replaced: [expect.stringContaining("3,00 devient 15,38")],
    missing: ["Chloé Caron (chloe@ecole.example)"],
  });
});

test("a worksheet in English, saved by Excel or locked is filled in its own way", async () => {
  const fill = await worksheetFiller();
  const english =
    "Email address,Grade,Maximum Grade,Grade can be changed\nalice@ecole.example,,100.00,";
  expect((await fill(`${english}Yes`)).csv).toContain("example,20.50,100.00,Yes");
  expect(await fill(`${english}No`)).toMatchObject({
    filled: 0,
    skipped: [expect.stringContaining("verrouillée")],
  });

  const saved =
    "Prénom;Courriel;Note;Note maximale\r\nÉloïse Lecœur;alice@ecole.example;;20,00\r\n";
  expect((await fill(iconv.encode(saved, "windows-1252"))).csv).toContain(
    '"Éloïse Lecœur";alice@ecole.example;4,10;20,00\r\n',
  );

  await expect(fill("Identifiant,Note,Note maximale")).rejects.toThrow(/Adresse de courriel/);
  await expect(fill("Courriel,Note,Barème")).rejects.toThrow(/Note maximale/);
});
