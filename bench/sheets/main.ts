// Times the import and review of a small sheet and a very large one, by command and by page.
import fs from "node:fs";
import path from "node:path";
import { MAX_SHEET_EXERCISES } from "@/domain/sheets/limits";
import { loadModule } from "@/server/content/catalog";
import { db } from "@/server/db/client";
import { callAction } from "@/tests/access/call";
import { loginCookie, makeUser } from "@/tests/support/factories";
import { runPupitre } from "@/tests/support/run-pupitre";
import { startServer } from "@/tests/support/server";
import { time } from "../pages/time";

const server = await startServer();
const { header: cookie } = await loginCookie(await makeUser("instructor"));
const content = await loadModule("architecture-multi-agents");

/** Module 1's exercises, over and over. */
function sheetOf(size: number): Buffer {
  const { exercises } = content.public;
  const deeper = (markdown = ""): string => markdown.replace(/^(?=#+ )/gm, "#");
  const sections = Array.from({ length: size }, (_, index) => {
    const { id, title, statement } = exercises[index % exercises.length]!;
    const corrige = deeper(content.private.exercises[id]?.corrige);
    return `## Exercice ${index + 1} — ${title}\n\n${deeper(statement)}\n### Corrigé\n\n${corrige}`;
  });
  return Buffer.from(`# Feuille\n\n${sections.join("\n")}`);
}

async function act(name: string, input: object): Promise<void> {
  const { text } = await callAction(server.localUrl, name, cookie, input);
  if (!text.includes('"ok":true')) throw new Error(`${name}: ${text}`);
}

async function timeSheet(bytes: Buffer): Promise<Record<string, number>> {
  const file = path.join(server.env.PUPITRE_DATA_DIR, "feuille.md");
  fs.writeFileSync(file, bytes);
  const command = await time(async () => {
    const { status, stderr } = await runPupitre(["import", file, "--dry-run", "--json"]);
    if (status !== 0) throw new Error(stderr);
  });
  const upload = await time(() =>
    act("importSheetAction", { name: "feuille.md", bytes: new Uint8Array(bytes) }),
  );
  const { id } = await db().importedModule.findFirstOrThrow({ orderBy: { createdAt: "desc" } });
  let section = 0;
  const review = await time(async () => {
    const url = `${server.localUrl}/modules/${id}/relecture?partie=${++section}`;
    const response = await fetch(url, { headers: { cookie } });
    if (!(await response.text()).includes("Parties privées"))
      throw new Error(`${url}: ${response.status}`);
  });
  let version = 1;
  const edit = { id, kind: "move", section: 1, block: 0, place: "corrige" };
  const move = await time(() => act("editSheetAction", { ...edit, version: version++ }));
  const confirm = await time(() => act("confirmSheetAction", { id, version }));
  return { kB: Math.round(bytes.length / 1000), command, upload, review, move, confirm };
}

try {
  const rows: Record<string, Record<string, number>> = {};
  for (const size of [3, MAX_SHEET_EXERCISES])
    rows[`${size} exercises, ms`] = await timeSheet(sheetOf(size));
  console.table(rows);
} finally {
  await server.remove();
}
