// Times each job of a grader on a class of 30 and one of 3,000, or on the sizes given as arguments.
import { emptyMarks } from "@/domain/grading/edit-marks";
import { copyApiPath, correctionPath, deskPath } from "@/domain/grading/paths";
import { db } from "@/server/db/client";
import { readDeskCopy } from "@/server/grades/read-desk-copy";
import { readRubric } from "@/server/grades/read-rubric";
import { callAction } from "@/tests/access/call";
import { loginCookie, type TestClass } from "@/tests/support/factories";
import { startServer } from "@/tests/support/server";
import { seedSchool } from "../pages/seed-school";
import { type Jobs, time } from "../pages/time";
import { timeNextCopy } from "./next-copy";

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [30, 3000];

async function serverJobs(
  origin: string,
  { sessionId, instructor, students: [student] }: TestClass,
): Promise<Jobs> {
  if (!student) throw new Error("The class is empty");
  const ref = { sessionId, exerciseId: "decomposition" };
  const { header: cookie } = await loginCookie(instructor);
  const { header: studentCookie } = await loginCookie(student);
  const { rubric } = await readRubric(instructor, ref);
  const { counted } = await readDeskCopy(instructor, { ...ref, teamId: student.teamId });
  const copyPath = copyApiPath(sessionId, ref.exerciseId, student.teamId);
  const exercisePath = correctionPath(sessionId, ref.exerciseId);

  async function request(path: string, init?: RequestInit): Promise<void> {
    const response = await fetch(origin + path, { headers: { cookie }, ...init });
    const text = await response.text();
    if (!response.ok || text.includes('"conflictWith"'))
      throw new Error(`${path}: ${response.status}`);
  }
  async function act(name: string, input: object): Promise<void> {
    const { text } = await callAction(origin, name, cookie, { ...ref, ...input });
    if (!text.includes('"ok":true')) throw new Error(`${name}: ${text}`);
  }
  // Each run differs from the last, so that none finds its work already done.
  let marks = emptyMarks();
  let ticked = false;
  function save(): Promise<void> {
    const base = marks;
    marks = { ...base, comment: `${base.comment}Bien. ` };
    return request(copyPath, {
      method: "PUT",
      body: JSON.stringify({ submissionId: counted?.id, base, marks }),
    });
  }
  function tickGroup(): Promise<void> {
    ticked = !ticked;
    return act("markGroupAction", {
      groupId: "a-strategie=aucune",
      itemId: "a-sobriete",
      ticked,
      includeValidated: true,
    });
  }
  const parts = rubric.parts.map((part) => ({
    ...part,
    items: part.items.map((item) => ({ ...item, points: item.points + 10 })),
  }));

  return new Map([
    ["progress page", () => request(correctionPath(sessionId))],
    ["grading screen", () => request(exercisePath)],
    ["read one copy", () => request(copyPath)],
    ["save one grade", save],
    ["groups page", () => request(`${exercisePath}/groupes`)],
    ["tick a group", tickGroup],
    ["preview a rubric", () => act("previewRubricAction", { rubric: { ...rubric, parts } })],
    ["gradebook", () => request(`/seances/${sessionId}/notes`)],
    [
      "student's marked copy",
      () => request(`/classe/${sessionId}/copie`, { headers: { cookie: studentCookie } }),
    ],
  ]);
}

const table: Record<string, Record<string, number>> = {};
for (const size of sizes) {
  console.error(`${size} students…`);
  const record = (job: string, delay = Number.NaN): void => {
    table[job] = { ...table[job], [`${size} students`]: Math.round(delay) };
  };
  const server = await startServer();
  try {
    const room = await seedSchool(1, size);
    for (const [job, run] of await serverJobs(server.localUrl, room)) record(job, await time(run));
    await db().grade.deleteMany();
    for (const [kind, exerciseId, partId] of [
      ["written", "decomposition", "cas-b"],
      ["code", "resilience", "retry"],
    ] as const) {
      const delays = await timeNextCopy(
        server.url + deskPath(room.sessionId, exerciseId, { partId }),
        room.instructor,
      );
      record(`next ${kind} copy, median`, delays[delays.length >> 1]);
      record(`next ${kind} copy, slowest`, delays.at(-1));
    }
  } finally {
    await server.remove();
  }
}
console.log("Milliseconds:");
console.table(table);
process.exit(0);
