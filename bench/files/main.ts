// `npm run bench:files [class sizes]` times class lists and exports, in a browser and as commands.
import fs from "node:fs";
import path from "node:path";
import { chromium, type Page } from "@playwright/test";
import writeExcelFile from "write-excel-file/node";
import { EXPORT_FORMATS } from "@/domain/exports/formats";
import { findChromium } from "@/scripts/programs.js";
import { loginCookie, makeClass, type TestClass } from "@/tests/support/factories";
import { runPupitre } from "@/tests/support/run-pupitre";
import { startServer, type TestServer } from "@/tests/support/server";
import { seedSchool } from "../pages/seed-school";
import { type Jobs, time } from "../pages/time";

const given = process.argv.slice(2).map(Number);
const SIZES = given.length > 0 ? given : [30, 3000];
const FORMATS = [...EXPORT_FORMATS, "copies"];

type FileOf = (name: string) => string;

async function writeInputs(file: FileOf, { students }: TestClass): Promise<void> {
  const rows = students.map((each, index) => [
    each.firstName,
    each.lastName,
    each.email,
    `00${index}`,
  ]);
  const list = [["Prénom", "Nom", "Courriel", "Matricule"], ...rows];
  fs.writeFileSync(file("list.csv"), list.map((row) => row.join(";")).join("\n"));
  await writeExcelFile(list).toFile(file("list.xlsx"));
  const sheet = students.map(({ email }) => `${email},,"100,00"`);
  fs.writeFileSync(file("worksheet.csv"), ["Courriel,Note,Note maximale", ...sheet].join("\n"));
}

/** Each run enrols strangers in a new session, since a second import has nothing to write. */
async function newcomers(file: FileOf): Promise<string> {
  const { sessionId } = await makeClass({ students: 0, stage: "waiting" });
  const list = fs.readFileSync(file("list.csv"), "utf8");
  fs.writeFileSync(file("new.csv"), list.replaceAll("@", `.${sessionId}@`));
  return sessionId;
}

function pageJobs(page: Page, file: FileOf, { sessionId }: TestClass): Jobs {
  const upload = async (address: string, name: string, outcome: string): Promise<void> => {
    await page.goto(address);
    await page.locator("input[type=file]:enabled").setInputFiles(file(name));
    await page.getByText(outcome).waitFor();
  };
  const enrol = async (): Promise<void> => {
    await upload(`/seances/${await newcomers(file)}/import`, "new.csv", "Aperçu :");
    await page.getByRole("button", { name: "Importer" }).click();
    await page.getByText("Liste importée").waitFor();
  };
  const download = async (format: string): Promise<void> => {
    const response = await page.request.get(`/seances/${sessionId}/exports/${format}`, {
      timeout: 0,
    });
    if (!response.ok()) throw new Error(`${format} answered ${response.status()}`);
    await response.dispose();
  };
  return new Map([
    ["read a CSV list", () => upload(`/seances/${sessionId}/import`, "list.csv", "Aperçu :")],
    ["read an XLSX list", () => upload(`/seances/${sessionId}/import`, "list.xlsx", "Aperçu :")],
    ["enrol a list", enrol],
    [
      "fill a worksheet",
      () => upload(`/seances/${sessionId}/exports`, "worksheet.csv", "notes reportées"),
    ],
    ...FORMATS.map((format) => [`export ${format}`, () => download(format)] as const),
  ]);
}

function commandJobs({ env }: TestServer, file: FileOf, { sessionId }: TestClass): Jobs {
  const pupitre = async (...args: string[]): Promise<void> => {
    const { status, stderr } = await runPupitre(args, env);
    if (status !== 0) throw new Error(stderr);
  };
  const exported = (...args: string[]): Promise<void> =>
    pupitre("export", sessionId, "--force", "--out", file("out"), ...args);
  return new Map([
    ["read a CSV list", () => pupitre("roster", file("list.csv"), "--dry-run", "--json")],
    ["read an XLSX list", () => pupitre("roster", file("list.xlsx"), "--dry-run", "--json")],
    [
      "enrol a list",
      async () => pupitre("roster", file("new.csv"), "--session", await newcomers(file)),
    ],
    ["fill a worksheet", () => exported("--worksheet", file("worksheet.csv"))],
    ...FORMATS.map((format) => [`export ${format}`, () => exported("--format", format)] as const),
  ]);
}

const table: Record<string, Record<string, number>> = {};
const browser = await chromium.launch({ executablePath: findChromium() });
for (const size of SIZES) {
  const server = await startServer();
  try {
    const file: FileOf = (name) => path.join(server.env.PUPITRE_DATA_DIR, name);
    const room = await seedSchool(1, size);
    await writeInputs(file, room);
    const page = await browser.newPage({ baseURL: server.localUrl });
    const { name, value } = await loginCookie(room.admin);
    await page.context().addCookies([{ name, value, url: server.localUrl }]);
    const ways = { page: pageJobs(page, file, room), command: commandJobs(server, file, room) };
    for (const [way, jobs] of Object.entries(ways)) {
      for (const [label, job] of jobs)
        table[label] = { ...table[label], [`${way}, ${size}`]: await time(job) };
    }
    await page.close();
  } finally {
    await server.remove();
  }
}
await browser.close();
console.log("Milliseconds. An upload's time includes loading its page.");
console.table(table);
process.exit(0);
