import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import writeExcelFile, { type SheetData } from "write-excel-file/node";
import { MAX_CELL_LENGTH } from "@/domain/rosters/read-students";
import { MAX_ROSTER_STUDENTS, MAX_SPREADSHEET_BYTES } from "@/domain/rosters/roster";
import { readRoster } from "@/server/rosters/read-roster";
import { MAX_UNPACKED_BYTES } from "@/server/spreadsheets/read-workbook";

const maelle = { email: "maelle.boeuf@ecole.example", firstName: "Maëlle", lastName: "Bœuf" };
const theo = { email: "theo.le-gall@ecole.example", firstName: "Théo", lastName: "Le Gall" };
const BOTH = { students: [maelle, theo], problems: [] };
const LIST = `Prénom;Nom;Courriel\nMaëlle;Bœuf;${maelle.email}\nThéo;Le Gall;${theo.email}\n`;

const problemRows = async (source: string) => (await readRoster(source)).problems.map((p) => p.row);
const workbook = (...sheets: SheetData[]) =>
  writeExcelFile(sheets.map((data, index) => ({ data, sheet: `F${index + 1}` }))).toBuffer();
const cellsOf = (csv: string) =>
  csv
    .trim()
    .split("\n")
    .map((line) => line.split(";"));

describe("a list as people save it", () => {
  test.each([
    ["windows-1252", false],
    ["utf-8", true],
    ["utf-8", false],
    ["utf-16le", true],
  ])("in %s, BOM: %s", async (encoding, addBOM) => {
    expect(await readRoster(iconv.encode(LIST, encoding, { addBOM }))).toEqual(BOTH);
  });

  test.each(
    Object.entries({
      "old Mac line ends": LIST.replaceAll("\n", "\r"),
      "mixed line ends": LIST.replace("\n", "\r\n"),
      "decomposed accents": LIST.normalize("NFD"),
      "a title with commas": `Étudiants, promotion 2027, site de Lyon, S2\n\n${LIST}`,
      "details that hold an address": `Groupe;TD 4;\nResponsable;prof@ecole.example;\n${LIST}`,
      "a row of group names": `Étudiant;;Contact\n${LIST}`,
      "a repeated header": LIST.replace("Théo", "Prénom;Nom;Courriel\nThéo"),
      "spaces before quotes": LIST.replaceAll(";", ", ").replace("Le Gall", '"Le Gall"'),
      "invisible characters": LIST.replace("Le Gall", "Le\u00a0Gall\0").replace("@", "\u200b@"),
      "addresses from a mail client": LIST.replace(
        theo.email,
        `Théo <${theo.email.toUpperCase()}>`,
      ),
      "a code fence": `\`\`\`csv\n${LIST}\`\`\``,
      "a note in the margin": `${LIST.replace("Courriel", "Courriel;Remarque")};;;à revoir`,
      "an unknown address heading": LIST.replace("Courriel", "Contact"),
    }),
  )("with %s", async (_, text) => {
    expect(await readRoster(text)).toEqual(BOTH);
  });

  test.each([
    "First name;Last name;Email address",
    "given_name;family_name;e_mail",
    "Name;Surname;Mail",
    "First Name;Name;E-mail",
    "PRENOM;NOM DE FAMILLE;ADRESSE ÉLECTRONIQUE",
    "Prénom(s);Nom d’usage;Mél",
    "Prénom de l’étudiant;Nom de l’étudiant(e);Mail étudiant",
    "LIB_PR1_IND;LIB_NOM_PAT_IND;ADR_MAIL",
    "Prénom.Individu;Nom.Individu;Coordonnée.Coordonnée",
    "Quel est votre prénom ?;Quel est ton nom ?;Adresse e-mail",
    "Prénom / First name;Nom (en majuscules);Adresse e-mail *",
  ])("under « %s »", async (header) => {
    expect(await readRoster(LIST.replace(/.*/, header))).toEqual(BOTH);
  });

  test("whatever its separator, quoting, column order and empty rows", async () => {
    const shape = fc.record({
      delimiter: fc.constantFrom(",", ";", "\t"),
      newline: fc.constantFrom("\n", "\r\n"),
      quotes: fc.boolean(),
      order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
      above: fc.nat(4),
      remark: fc.string({ unit: fc.constantFrom("a", ",", ";", '"', "\n", "\t", " ") }),
    });
    const property = fc.asyncProperty(shape, async ({ order, above, remark, ...format }) => {
      const rows = [...cellsOf(LIST), ["Zoé", "Roux", "zoe.roux"]]
        .map((row, index) => [...row, index === 0 ? "Remarque" : remark])
        .map((row) => order.map((column) => row[column]));
      const blank = Array.from({ length: above }, () => ["", "", "", ""]);
      const roster = await readRoster(Papa.unparse([...blank, ...rows], format));
      expect(roster.students).toEqual(BOTH.students);
      expect(roster.problems.map(({ row }) => row)).toEqual([above + 4]);
    });
    await fc.assert(property, { seed: 6, numRuns: 200 });
  });
});

describe("columns", () => {
  test("the school's address and the name in use are preferred", async () => {
    const roster = await readRoster(
      [
        "N°;Nom de naissance;Nom d'usage;Prénom;Mail du tuteur;Mail personnel;Mail institutionnel",
        `1;Martin;Bœuf;Maëlle;t@firme.example;m@perso.example;${maelle.email}`,
        `2;Le Gall;;Théo;t@firme.example;t@perso.example;${theo.email}`,
      ].join("\n"),
    );
    expect(roster).toEqual(BOTH);
  });

  test.each([
    ["Nom complet", "Théo Le Gall", "Le Gall"],
    ["Nom Prénom", "Le Gall Théo", "Le Gall"],
    ["Étudiant", "LE GALL Théo", "LE GALL"],
    ["Étudiant", "Le Gall Théo", "Le Gall"],
    ["Nom", "M. Théo Le Gall (Externe)", "Le Gall"],
    ["Prénom / Nom de famille", "Théo Le Gall", "Le Gall"],
    ["Name", "Le Gall, Théo", "Le Gall"],
  ])("one « %s » column is split", async (heading, name, lastName) => {
    const { students } = await readRoster(`${heading};Mail\n${name};${theo.email}`);
    expect(students).toEqual([{ ...theo, lastName }]);
  });

  test.each(["N° étudiant", "Numéro d’identification", "Student ID", "Code Apogée", "Identifiant"])(
    "« %s » keeps its leading zeros",
    async (heading) => {
      const { students } = await readRoster(
        `${heading},Mail,Groupe de TD\n="0004217",a@b.example,B`,
      );
      expect(students).toMatchObject([{ studentNumber: "0004217", group: "B" }]);
    },
  );

  test("the columns that Teams, Forms and Moodle add are not mistaken", async () => {
    const roster = await readRoster(
      [
        "Mail;ID du participant;Nom;Votre prénom;Votre nom;Groupes",
        `${maelle.email};${maelle.email};Maëlle Bœuf;Maëlle;Bœuf;Aucun groupe`,
        `${theo.email};${theo.email};Théo Le Gall;Théo;Le Gall;`,
      ].join("\n"),
    );
    expect(roster).toEqual(BOTH);
  });

  test.each(["; ", ",\n", "\r\n"])("recipients set apart by %j give their names", async (gap) => {
    const recipients = [`Maëlle Bœuf <${maelle.email}>`, `"Le Gall, Théo" <${theo.email}>`];
    expect(await readRoster(recipients.join(gap))).toEqual(BOTH);
  });

  test("cells pasted with no header are read, and the guess is told", async () => {
    const { students, problems } = await readRoster(
      `Bœuf\tMaëlle\t${maelle.email}\nLe Gall\tThéo\t${theo.email}`,
    );
    expect(students).toEqual(BOTH.students);
    expect(problems).toEqual([{ row: 1, message: expect.stringContaining("prénom en colonne B") }]);
  });
});

describe("problems", () => {
  test("are numbered as the spreadsheet shows the rows", async () => {
    const rows = [
      "sep=;",
      "Prénom;Nom;Mail",
      '"Anne\nLaure";Roy;a@b.example',
      "",
      "Sans;Adresse;",
      "Encore;Roy;A@B.example",
      "Deux;Adresses;c@b.example d@b.example",
      `${"x".repeat(MAX_CELL_LENGTH + 1)};Long;e@b.example`,
    ];
    expect(await problemRows(rows.join("\n"))).toEqual([4, 5, 6, 7]);
  });

  test("doubtful rows are kept and pointed out", async () => {
    const { students, problems } = await readRoster(
      "Mail,Nom,Matricule\na@b.example,Roy,2.1E+11\nb@b.example,LÃ©vy,7\nc@b.example,Roux,7\nd@b.example,Petit,Jr,9",
    );
    expect(students.map((s) => s.studentNumber)).toEqual([undefined, "7", "7", "Jr"]);
    expect(problems.map(({ row }) => row)).toEqual([2, 3, 4, 5]);
  });

  test("a missing or garbled name is pointed out, and a foreign one is not", async () => {
    const list = "Nom;Mail\nLefčvre;lefevre@b.example\nKovač;kovac@b.example\n;anonyme@b.example";
    expect(await problemRows(list)).toEqual([2, 4]);
  });

  test.each(["macintosh", "cp850"])("names that %s garbles are pointed out", async (encoding) => {
    const { students, problems } = await readRoster(
      iconv.encode(LIST.replace("œ", "oe"), encoding),
    );
    expect(students.map(({ lastName }) => lastName)).toEqual(["Boeuf", "Le Gall"]);
    expect(problems).toContainEqual({ row: 3, message: expect.stringContaining("accents") });
  });

  test("one line of addresses is a list, but a second column of them is pointed out", async () => {
    expect((await readRoster("a@b.example; c@b.example")).students).toHaveLength(2);
    const { problems } = await readRoster("a@b.example;c@b.example\nd@b.example;e@b.example");
    expect(problems.at(-1)?.message).toContain("plusieurs adresses");
  });

  test("a header sorted into the list does not hide those above it", async () => {
    expect(await problemRows(`Ana;Abel;ana@ecole.example\n${LIST}`)).toEqual([1]);
  });
});

describe("workbooks", () => {
  test("the list is found behind a cover sheet, and another list is pointed out", async () => {
    const bytes = await workbook(
      [["Promotion 2027"]],
      [[null], [null], ...cellsOf(LIST), ["Zoé", "Roux", "zoe"]],
      [["Mail"], ["autre@ecole.example"]],
    );
    const { students, problems } = await readRoster(bytes);
    expect(students).toEqual(BOTH.students);
    expect(problems).toMatchObject([{ row: 6 }, { message: expect.stringContaining("F3") }]);
  });

  test("a cell merged down counts in each of its rows", async () => {
    const bytes = await workbook([
      [
        { value: "Identité", columnSpan: 2 },
        null,
        { value: "Mail", rowSpan: 2 },
        { value: "TD", rowSpan: 2 },
      ],
      ["Prénom", "Nom", null, null],
      ["Maëlle", "Bœuf", maelle.email, { value: "B", rowSpan: 2 }],
      ["Théo", "Le Gall", theo.email, null],
    ]);
    const students = BOTH.students.map((student) => ({ ...student, group: "B" }));
    expect(await readRoster(bytes)).toEqual({ students, problems: [] });
  });

  test("a hidden sheet is not read", async () => {
    const parts = unzipSync(await workbook([["Mail"], ["ancien@ecole.example"]], cellsOf(LIST)));
    const tabs = strFromU8(parts["xl/workbook.xml"]!).replace("<sheet ", '<sheet state="hidden" ');
    expect(await readRoster(zipSync({ ...parts, "xl/workbook.xml": strToU8(tabs) }))).toEqual(BOTH);
  });

  test("a student number is read as the cell shows it", async () => {
    const bytes = await workbook([
      ["Mail", "N° étudiant"],
      ["a@b.example", { value: 4217, format: "00000000" }],
      ["b@b.example", 210407123456],
      ["c@b.example", "0099"],
      ["d@b.example", "210\u202f407"],
    ]);
    const { students } = await readRoster(bytes);
    expect(students.map((s) => s.studentNumber)).toEqual([
      "00004217",
      "210407123456",
      "0099",
      "210407",
    ]);
  });

  test("a stray cell in the far corner, or too much once unpacked, is refused", async () => {
    const parts = unzipSync(await workbook(cellsOf(LIST)));
    const name = "xl/worksheets/sheet1.xml";
    const stray = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
    const far = strToU8(strFromU8(parts[name]!).replace("</sheetData>", stray));
    for (const sheet of [far, new Uint8Array(MAX_UNPACKED_BYTES + 1)]) {
      const bytes = zipSync({ ...parts, [name]: sheet }, { level: 1 });
      await expect(readRoster(bytes)).rejects.toMatchObject({ code: "too_large" });
    }
  });
});

test.each<[string | Uint8Array, RegExp]>([
  ["Prénom;Nom;Adresse\nThéo;Le Gall;3 rue des Lilas", /Aucune colonne d’adresses/],
  ["Nom;Prénom;Mail du tuteur\nRoy;Inès;t@firme.example", /Aucune colonne d’adresses/],
  [new Uint8Array(), /vide/],
  ["Prénom;Nom;Mail\n", /aucun étudiant/],
  [LIST.replace("Maëlle", '"Maëlle'), /^Ligne 2.*guillemet/],
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), /XLS/],
  ["<table><tr><td>a@b.example</td></tr></table>", /HTML/],
  [zipSync({ "content.xml": strToU8("<a/>") }), /ODS/],
  [new Uint8Array(MAX_SPREADSHEET_BYTES + 1), /dépasse 5\sMo/],
  [
    Array.from({ length: MAX_ROSTER_STUDENTS + 1 }, (_, n) => `e${n}@b.example`).join("\n"),
    /dépasse 10\s000/,
  ],
])("refusal %# names its cause", async (source, cause) => {
  await expect(readRoster(source)).rejects.toThrow(cause);
});
