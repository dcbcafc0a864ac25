import { afterEach, expect, test, vi } from "vitest";
import { MINUTE_MS } from "@/domain/phases";
import { db } from "@/server/db/client";
import { giveTime } from "@/server/enrollments/give-time";
import { removeStudent } from "@/server/enrollments/remove-student";
import { pairStudents } from "@/server/pairs/pair-students";
import { studentStatus } from "@/server/sessions/student-status";
import { sweepDeadlines } from "@/server/submissions/sweep-deadlines";
import { makeClass } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { editorOf } from "../drafts/editing";

useFreshDatabase();
afterEach(() => vi.useRealTimers());

const wait = (minutes: number) => vi.setSystemTime(Date.now() + minutes * MINUTE_MS);

test("removing the one with extra time does not make the partner's work late", async () => {
  const { sessionId, instructor, students } = await makeClass({ paired: true });
  const alice = { sessionId, userId: students[0]!.id };
  await giveTime(instructor, { ...alice, minutes: 30 });
  wait(100);
  await (await editorOf(students[1]!, sessionId)).write("écrit à temps");
  await removeStudent(instructor, alice);
  wait(21);
  await sweepDeadlines();
  expect(await db().submission.findMany()).toMatchObject([{ kind: "automatic" }]);
});

test("before the start, their extra time leaves with them", async () => {
  wait(0);
  const room = await makeClass({ paired: true, stage: "waiting" });
  const { sessionId, instructor, students } = room;
  const alice = { sessionId, userId: students[0]!.id };
  await giveTime(instructor, { ...alice, minutes: 30 });
  await removeStudent(instructor, alice);
  await room.advanceTo("open");
  const { deadline } = await studentStatus(students[1]!, sessionId);
  expect(deadline).toBe(Date.now() + 90 * MINUTE_MS);
});

test("what they wrote alone before pairing goes with them, and the partner's stays", async () => {
  const { sessionId, instructor, students } = await makeClass({ inPairs: true });
  for (const student of students) await (await editorOf(student, sessionId)).write("seul");
  await pairStudents(instructor, { sessionId, userIds: students.map(({ id }) => id) });
  await removeStudent(instructor, { sessionId, userId: students[0]!.id });
  const { teamId } = await studentStatus(students[1]!, sessionId);
  expect((await db().draft.findMany()).map((draft) => draft.teamId).sort()).toEqual(
    [students[1]!.teamId, teamId].sort(),
  );
});
