import { execFileSync } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { CODE_KEY } from "@/domain/answers/answer";
import { readTeamAnswer } from "@/server/drafts/read-team-answer";
import type { TestServer } from "@/tests/support/server";
import { openSlowLink } from "@/tests/support/slow-link";
import { makePeople } from "./make-people";
import { Measures } from "./measures";
import { CODE_EXERCISE, type Person, Student } from "./student";
import type { Run } from "./timed-connection";
import { watchBoard } from "./watch-board";

const ARRIVING_AT_ONCE = 12;
const BURST_MS = 10_000;
const PATIENCE_MS = 60_000;
const SLOW_LINK = { lagMs: 300, dropEveryMs: 7000, silentMs: 2000 };

export type Figures = Record<string, unknown>;

/** The class arrives, works for `seconds`, then every team submits within ten seconds while typing goes on. */
export async function playClass(
  server: TestServer,
  { students: count, seconds, slowLink }: { students: number; seconds: number; slowLink?: boolean },
): Promise<Figures> {
  const { sessionId, instructor, students: people } = await makePeople(count);
  const [arrival, lesson, burst] = [new Measures(), new Measures(), new Measures()];
  const link = slowLink ? await openSlowLink(Number(server.env.PORT), SLOW_LINK.lagMs) : undefined;
  const url = link ? `http://127.0.0.1:${link.port}` : server.localUrl;
  const run: Run = { url, sessionId, measures: arrival, expectsDrops: Boolean(link) };
  const memory: number[] = [];

  const doorsOpenAt = performance.now();
  const students = await letIn(run, people);
  const arrivalSeconds = (performance.now() - doorsOpenAt) / 1000;
  void watchBoard(run, instructor);
  const drops =
    link &&
    setInterval(() => {
      link.silent = true;
      setTimeout(() => Object.assign(link, { silent: false }).drop(), SLOW_LINK.silentMs);
    }, SLOW_LINK.dropEveryMs);

  run.measures = lesson;
  const burstMs = Math.min(BURST_MS, seconds * 1000);
  const working = students.map((student) => student.work(seconds * 1000 + burstMs));
  await delay(seconds * 1000);
  memory.push(residentMb(server));

  run.measures = burst;
  const teams = [...new Map(students.map((student) => [student.person.teamId, student])).values()];
  const burstAt = performance.now();
  const verdicts = teams.map((team, index) =>
    team.submit(burstAt + (burstMs * index) / teams.length),
  );
  await Promise.all(working);
  clearInterval(drops);
  memory.push(residentMb(server));
  await Promise.race([Promise.all(verdicts), delay(PATIENCE_MS)]);
  if (burst.count("verdict") < teams.length) burst.errors.push("a verdict never came");
  memory.push(residentMb(server));

  const integrity = await compareDrafts(students);
  const errors = [arrival, lesson, burst].flatMap((part) => part.errors);
  return {
    students: count,
    seconds,
    errors: errors.length,
    errorKinds: [...new Set(errors)],
    ...integrity,
    arrivalSeconds: Math.round(arrivalSeconds * 10) / 10,
    savesPerSecond: Math.round(lesson.count("save") / seconds),
    saveP95Ms: lesson.percentile("save", 0.95),
    partnerP95Ms: lesson.percentile("partner", 0.95),
    pageP95Ms: lesson.percentile("page", 0.95),
    boardP95Ms: lesson.percentile("board", 0.95),
    burstSaveP95Ms: burst.percentile("save", 0.95),
    receiptP95Ms: burst.percentile("receipt", 0.95),
    verdictP95Ms: burst.percentile("verdict", 0.95),
    verdictMaxMs: burst.percentile("verdict", 1),
    serverRssMb: Math.max(...memory),
  };
}

async function letIn(run: Run, people: Person[]): Promise<Student[]> {
  const students: Student[] = [];
  const queue = people.values();
  const doors = Array.from({ length: ARRIVING_AT_ONCE }, async () => {
    for (const person of queue) students.push(await Student.arrive(run, person));
  });
  await Promise.all(doors);
  return students;
}

/** The database is the judge: it must hold each student's line, and each screen must show what it holds. */
async function compareDrafts(students: Student[]): Promise<Figures> {
  const codeOf = new Map<string, string>();
  const inStep = (): boolean =>
    students.every((student) => {
      codeOf.set(student.person.teamId, codeOf.get(student.person.teamId) ?? student.code);
      return (
        student.sync.state.get() === "saved" && student.code === codeOf.get(student.person.teamId)
      );
    });
  for (let waited = 0; !inStep() && waited < PATIENCE_MS / 2; waited += 500) {
    codeOf.clear();
    await delay(500);
  }

  let lostEdits = 0;
  const diverged = new Set<string>();
  for (const { person, typist, code } of students) {
    const stored = (await readTeamAnswer(person.teamId, CODE_EXERCISE))?.texts[CODE_KEY];
    if (!stored?.includes(typist.line)) lostEdits++;
    if (stored !== code) diverged.add(person.teamId);
  }
  return { lostEdits, divergedTeams: diverged.size };
}

function residentMb(server: TestServer): number {
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", String(server.pid())]);
  return Math.round(Number(kilobytes) / 1024);
}
