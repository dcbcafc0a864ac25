import fs from "node:fs";
import path from "node:path";
import { expect, test } from "../support/browser";
import { loginCookie, makeClass, makeSubmission } from "../support/factories";
import { findPrivate } from "../support/private-content";
import { call } from "./call";
import { builtEntries } from "./entries";
import { type Caller, CALLERS, type Row, type World } from "./rows";

const FOLDER = path.join(import.meta.dirname, "matrix");
const areas = new Map<string, Row[]>();
for (const file of fs.readdirSync(FOLDER))
  areas.set(file, (await import(path.join(FOLDER, file))).rows);

async function makeWorld({
  stage = "open",
  moduleId = "architecture-multi-agents",
}: Row): Promise<World> {
  const room = await makeClass({
    stage: stage === "waiting" ? stage : "open",
    inPairs: true,
    moduleId,
  });
  const [student, otherStudent] = [room.students[0]!, room.students[1]!];
  const handsIn = stage !== "waiting" && moduleId === "architecture-multi-agents";
  const submissionId = handsIn ? (await makeSubmission(student)).id : "";
  await room.advanceTo(stage);
  return { ...room, student, otherStudent, submissionId };
}

async function cookieOf(caller: Caller, world: World) {
  if (caller === "anonymous") return "";
  if (caller !== "otherInstructor") return (await loginCookie(world[caller])).header;
  return (await loginCookie((await makeClass({ students: 0, stage: "waiting" })).instructor))
    .header;
}

test("every page, handler, action and socket event has a row, and no row is stale", () => {
  const listed = new Set([...areas.values()].flat().map(({ entry }) => entry));
  expect([...listed].sort()).toEqual(builtEntries().sort());
});

for (const [file, rows] of areas) {
  test(`each role gets its due: ${file}`, async ({ server }) => {
    for (const row of rows) {
      const reads = /^(page|GET) /.test(row.entry);
      const beforeUnlock = row.stage !== "unlocked" && row.stage !== "published";
      const refusedFirst = CALLERS.toSorted(
        (a, b) => Number(row.allow.includes(a)) - Number(row.allow.includes(b)),
      );
      let scene: { world: World; request: unknown } | undefined;
      for (const caller of refusedFirst) {
        if (!scene) {
          const world = await makeWorld(row);
          scene = { world, request: await row.request?.(world) };
        }
        const { world, request } = scene;
        const allowed = row.allow.includes(caller);
        const { verdict, text } = await call(
          server.localUrl,
          row.entry,
          await cookieOf(caller, world),
          world.sessionId,
          request,
        );
        const label = `${row.entry} as ${caller}: ${text.slice(0, 300)}`;
        expect.soft(verdict, label).toBe(allowed ? "in" : "refused");
        // A page can answer "not found" and still carry its data, so the bytes are read too.
        if (!allowed)
          expect
            .soft(text, label)
            .not.toContain(caller === "student" ? world.otherStudent.email : world.student.email);
        if (!allowed || caller === "anonymous" || (beforeUnlock && /student/i.test(caller))) {
          expect.soft(findPrivate(text), label).toEqual([]);
        }
        if (allowed && !reads) scene = undefined;
      }
    }
  });
}
