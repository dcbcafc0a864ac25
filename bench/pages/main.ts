// Times every page, export and command on a small school and on large ones, in one run.
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { EXPORT_FORMATS } from "@/domain/exports/formats";
import { builtEntries } from "@/tests/access/entries";
import { loginCookie, makeClass, type TestClass } from "@/tests/support/factories";
import { startServer, type TestServer } from "@/tests/support/server";
import { seedSchool } from "./seed-school";
import { type Jobs, time } from "./time";

const SCHOOLS = [
  { name: "30 in 1 session", sessions: 1, studentsEach: 30 },
  { name: "5,000 in 100", sessions: 100, studentsEach: 50 },
  { name: "3,000 in 1", sessions: 1, studentsEach: 3000 },
];
const SOLUTION = "content/architecture-multi-agents/resilience/private/solution.ts";
/** Their address holds a secret or an imported sheet, and they read one row. */
const NOT_TIMED = /^\/acces|^\/modules\/.*relecture/;

async function pageJobs(server: TestServer, room: TestClass): Promise<Jobs> {
  const lesson = await makeClass({ moduleId: "handoff" });
  const pages = builtEntries().flatMap((entry) => /^page (.*)/.exec(entry)?.[1] ?? []);
  const downloads = [
    ...EXPORT_FORMATS.map((format) => `/seances/[id]/exports/${format}`),
    "/compte/donnees",
  ];
  const jobs: Jobs = new Map();
  for (const route of [...pages.filter((page) => !NOT_TIMED.test(page)).sort(), ...downloads]) {
    const { sessionId, students, admin } = route.endsWith("/lecon") ? lesson : room;
    const { header: cookie } = await loginCookie(
      (/^\/(classe|compte|$)/.test(route) && students[0]) || admin,
    );
    const id = route.startsWith("/modules") ? "architecture-multi-agents" : sessionId;
    const url = server.localUrl + route.replace("[id]", id).replace("[exercise]", "resilience");
    jobs.set(route, async () => {
      const response = await fetch(url, { headers: { cookie } });
      await response.arrayBuffer();
      if (!response.ok) throw new Error(`${route} answered ${response.status}`);
    });
  }
  return jobs;
}

function commandJobs({ env }: TestServer, { sessionId, students }: TestClass): Jobs {
  const file = (name: string): string => path.join(env.PUPITRE_DATA_DIR, name);
  const rows = students.map(
    ({ firstName, lastName, email }) => `${firstName};${lastName};${email}`,
  );
  fs.writeFileSync(file("list.csv"), ["Prénom;Nom;Courriel", ...rows].join("\n"));
  const pupitre =
    (args: string[], changes = {}) =>
    (): Promise<unknown> =>
      promisify(execFile)(process.execPath, ["dist/cli.js", ...args], {
        env: { ...process.env, ...env, DATABASE_URL: "", ...changes },
        maxBuffer: 1e8,
      });
  return new Map([
    ["pupitre check", pupitre(["check"])],
    ["pupitre grade", pupitre(["grade", "resilience", SOLUTION])],
    ["pupitre roster --dry-run", pupitre(["roster", file("list.csv"), "--dry-run"])],
    ["pupitre roster", pupitre(["roster", file("list.csv"), "--session", sessionId])],
    ["pupitre backup", pupitre(["backup", file("backup"), "--force"])],
    [
      "pupitre restore",
      pupitre(["restore", file("backup"), "--force"], { PUPITRE_DATA_DIR: file("restored") }),
    ],
  ]);
}

const table: Record<string, Record<string, number>> = {};
for (const { name, sessions, studentsEach } of SCHOOLS) {
  console.error(`Students: ${name}…`);
  const server = await startServer();
  try {
    const room = await seedSchool(sessions, studentsEach);
    const jobs: Jobs = new Map([
      ...(await pageJobs(server, room)),
      ...commandJobs(server, room),
      ["pupitre start", () => server.restart()],
    ]);
    for (const [label, job] of jobs) table[label] = { ...table[label], [name]: await time(job) };
  } finally {
    await server.remove();
  }
}
console.log("Milliseconds, by number of students:");
console.table(table);
process.exit(0);
