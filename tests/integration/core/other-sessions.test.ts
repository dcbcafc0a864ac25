import { afterEach, expect, test, vi } from "vitest";
import { MINUTE_MS } from "@/domain/phases";
import { readPrivateExercise } from "@/server/corriges/read-private-exercise";
import { addEnrollments } from "@/server/enrollments/add-enrollments";
import { giveTime } from "@/server/enrollments/give-time";
import { listStudents } from "@/server/enrollments/list-students";
import { addMinutes } from "@/server/sessions/add-minutes";
import { studentStatus } from "@/server/sessions/student-status";
import { confirmSheet } from "@/server/sheets/confirm-sheet";
import { importSheet } from "@/server/sheets/import-sheet";
import { makeClass, makeSubmission, makeUser } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";

useFreshDatabase();
afterEach(() => vi.useRealTimers());

const wait = (ms: number) => vi.setSystemTime(Date.now() + ms);

async function importedModule(...statements: string[]) {
  const author = await makeUser("instructor");
  const sheet = statements
    .map((text, at) => `## Exercice ${at + 1} — Calcul\n\n${text}\n\n### Corrigé\n\nQuatre.\n`)
    .join("\n");
  const { id } = await importSheet(author, { name: "fiche.md", bytes: Buffer.from(sheet) });
  await confirmSheet(author, { id, version: 1 });
  return id;
}

/** Alice has handed in at `here`, and is listed at `there` too. */
async function twoSessions(here = {}, there = {}) {
  wait(0);
  const rooms = { here: await makeClass(here), there: await makeClass(there) };
  const alice = rooms.here.students[0]!;
  await addEnrollments(rooms.there.sessionId, [{ userId: alice.id }]);
  await makeSubmission(alice);
  const barrier = async () => (await studentStatus(alice, rooms.here.sessionId)).barrier;
  return { ...rooms, alice, barrier };
}

test.each([
  ["an exercise in common", ["Que vaut 3 × 3 ?", "Que vaut 2 + 2 ?"], "sits_elsewhere"],
  ["no exercise in common", ["Que vaut 3 × 3 ?"], null],
])("the corrigé, with another module to come that has %s", async (_, statements, expected) => {
  const { here, barrier } = await twoSessions(
    { moduleId: await importedModule("Que vaut 2 + 2 ?") },
    { moduleId: await importedModule(...statements), stage: "waiting" },
  );
  await here.advanceTo("unlocked");
  expect(await barrier()).toBe(expected);
});

test("the corrigé waits for the last moment in which the other session takes work", async () => {
  const { here, barrier } = await twoSessions();
  await here.advanceTo("unlocked");
  wait(90 * MINUTE_MS + 999);
  expect(await barrier()).toBe("sits_elsewhere");
  wait(1);
  expect(await barrier()).toBeNull();
});

test("an absentee who has since read the corrigé in another session gets no more time", async () => {
  const { here, there, alice } = await twoSessions();
  const { instructor, sessionId } = there;
  await there.advanceTo("closed");
  wait(MINUTE_MS);
  await here.advanceTo("unlocked");
  await readPrivateExercise(alice, here.sessionId, "decomposition");

  const give = (userId: string) => giveTime(instructor, { sessionId, userId, minutes: 30 });
  await expect(give(alice.id)).rejects.toThrow(/a pu voir le corrigé/);
  await expect(addMinutes(instructor, { sessionId, minutes: 5 })).rejects.toThrow(/a pu voir/);
  const { students } = await listStudents(instructor, { sessionId, query: "", page: 1 });
  expect(students.items.filter(({ canGetTime }) => !canGetTime)).toMatchObject([{ id: alice.id }]);
  await give(there.students[1]!.id);
});

test("someone who takes the module again a year later may be given time", async () => {
  const { here, there, alice } = await twoSessions({}, { stage: "closed" });
  await here.advanceTo("unlocked");
  wait(365 * 24 * 60 * MINUTE_MS);
  const { instructor, sessionId, advanceTo } = await makeClass();
  await addEnrollments(sessionId, [{ userId: alice.id }]);
  await advanceTo("closed");
  await giveTime(instructor, { sessionId, userId: alice.id, minutes: 30 });
  expect((await studentStatus(alice, sessionId)).phase).toBe("open");
  expect((await studentStatus(alice, there.sessionId)).phase).toBe("closed");
});
