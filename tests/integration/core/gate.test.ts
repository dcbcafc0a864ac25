import { afterEach, describe, expect, test, vi } from "vitest";
import { MINUTE_MS } from "@/domain/phases";
import { readPrivateExercise } from "@/server/corriges/read-private-exercise";
import { unlockCorriges } from "@/server/corriges/unlock-corriges";
import { db } from "@/server/db/client";
import { addEnrollments } from "@/server/enrollments/add-enrollments";
import { excuseAbsence } from "@/server/enrollments/excuse-absence";
import { giveTime } from "@/server/enrollments/give-time";
import { withdrawTime } from "@/server/enrollments/withdraw-time";
import { addMinutes } from "@/server/sessions/add-minutes";
import { archiveSession } from "@/server/sessions/archive-session";
import { editSession } from "@/server/sessions/edit-session";
import { holdRestitution } from "@/server/sessions/hold-restitution";
import { pauseSession } from "@/server/sessions/pause-session";
import { publishGrades } from "@/server/sessions/publish-grades";
import { studentStatus } from "@/server/sessions/student-status";
import { makeClass, makePlan, makeSubmission } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { findPrivate } from "../../support/private-content";

useFreshDatabase();
afterEach(() => vi.useRealTimers());

function wait(minutes: number) {
  vi.setSystemTime(Date.now() + minutes * MINUTE_MS);
}

/** Alice has handed something in, and Bilal has not. */
async function classUnderWay(options = {}) {
  wait(0);
  const room = await makeClass(options);
  const [alice, bilal] = [room.students[0]!, room.students[1]!];
  await makeSubmission(alice);
  const { sessionId, instructor } = room;
  return {
    ...room,
    alice,
    bilal,
    status: (student = alice) => studentStatus(student, sessionId),
    read: (student = alice, exerciseId = "decomposition") =>
      readPrivateExercise(student, sessionId, exerciseId),
    give: (student = alice, minutes = 30) =>
      giveTime(instructor, { sessionId, userId: student.id, minutes }),
    minutesLeft: async (student = alice) =>
      ((await studentStatus(student, sessionId)).deadline! - Date.now()) / MINUTE_MS,
  };
}

describe("the corrigé", () => {
  test("opens only after the restitution and the unlock, one exercise at a time, and locks again", async () => {
    const { sessionId, instructor, advanceTo, read, status } = await classUnderWay();
    await expect(holdRestitution(instructor, { sessionId })).rejects.toThrow(/après la clôture/);
    await advanceTo("closed");
    await expect(unlockCorriges(instructor, { sessionId })).rejects.toThrow(/restitution tenue/);
    await expect(read()).rejects.toThrow(/après la restitution/);
    await advanceTo("debriefed");
    await expect(read()).rejects.toThrow(/pas encore déverrouillé/);

    await unlockCorriges(instructor, { sessionId, exerciseId: "decomposition" });
    expect(findPrivate((await read()).corrige)).not.toEqual([]);
    await expect(read(undefined, "escalade")).rejects.toThrow(/pas encore déverrouillé/);
    await expect(publishGrades(instructor, { sessionId })).rejects.toThrow(/déverrouillez tous/);

    await advanceTo("unlocked");
    expect((await status()).gradesVisible).toBe(false);
    await advanceTo("published");
    expect((await status()).gradesVisible).toBe(true);
    await unlockCorriges(instructor, { sessionId, exerciseId: "decomposition", unlocked: false });
    await expect(read()).rejects.toThrow(/pas encore déverrouillé/);
    expect((await status()).gradesVisible).toBe(false);

    const log = await db().auditEvent.findMany({ where: { sessionId, actorId: instructor.id } });
    expect(log.map(({ action }) => action).sort()).toEqual([
      "corrige.locked",
      "corrige.unlocked",
      "corrige.unlocked",
      "grades.published",
      "restitution.held",
      "session.closed",
      "session.opened",
    ]);
  });

  test("waits for a student's extra time, and for their partner's", async () => {
    const { advanceTo, read, give, bilal, status } = await classUnderWay({ paired: true });
    await give(bilal);
    await advanceTo("published");
    wait(29.9);
    await expect(read()).rejects.toThrow(/temps écoulé/);
    expect(await status()).toMatchObject({ phase: "open", unlocked: [], gradesVisible: false });
    wait(0.1);
    // For one more second, an edit still counts as on time.
    expect(await status()).toMatchObject({ phase: "closed", unlocked: [], gradesVisible: false });
    wait(1 / 60);
    expect(await status(bilal)).toMatchObject({
      phase: "closed",
      barrier: null,
      gradesVisible: true,
    });
  });

  test("waits while the student has the module to come elsewhere", async () => {
    const { advanceTo, read, alice } = await classUnderWay();
    const other = await makeClass({ stage: "waiting" });
    await addEnrollments(other.sessionId, [{ userId: alice.id }]);
    await advanceTo("unlocked");
    await expect(read()).rejects.toThrow(/autre séance/);
    await other.advanceTo("open");
    await expect(read()).rejects.toThrow(/autre séance/);
    await other.advanceTo("closed");
    await expect(read()).resolves.toHaveProperty("rubric");
  });

  test("is kept from an absentee, who can sit it later", async () => {
    const { advanceTo, read, give, bilal, minutesLeft } = await classUnderWay();
    await advanceTo("unlocked");
    await makeSubmission(bilal, "escalade", {}, { kind: "late" });
    await expect(read(bilal)).rejects.toThrow(/rien rendu/);
    wait(3000);
    await give(bilal, 90);
    expect(await minutesLeft(bilal)).toBe(90);
    await makeSubmission(bilal);
    await expect(read(bilal)).rejects.toThrow(/temps écoulé/);
    wait(91);
    await expect(read(bilal)).resolves.toHaveProperty("corrige");
  });

  test("once within reach, even unread and locked again, ends all extra time", async () => {
    const { sessionId, instructor, advanceTo, give, bilal } = await classUnderWay();
    await advanceTo("unlocked");
    await excuseAbsence(instructor, { sessionId, userId: bilal.id });
    await unlockCorriges(instructor, { sessionId, unlocked: false });
    await expect(give()).rejects.toThrow(/a pu voir le corrigé/);
    await expect(give(bilal)).rejects.toThrow(/a pu voir le corrigé/);
    await expect(addMinutes(instructor, { sessionId, minutes: 5 })).rejects.toThrow(
      /a pu voir les corrigés/,
    );
  });
});

describe("the clock", () => {
  test("adds a student's time to their deadline, even one that a reopening has moved", async () => {
    const { sessionId, instructor, advanceTo, give, alice, minutesLeft } = await classUnderWay();
    await advanceTo("closed");
    await give(alice, 5);
    await addMinutes(instructor, { sessionId, minutes: 20 });
    await give(alice, 10);
    expect(await minutesLeft()).toBe(30);
  });

  test("pauses, takes added minutes, and reopens after the close", async () => {
    const { sessionId, instructor, status, minutesLeft, give, bilal } = await classUnderWay();
    await give(bilal);
    wait(10);
    await pauseSession(instructor, { sessionId, paused: true });
    wait(500);
    await addMinutes(instructor, { sessionId, minutes: 5 });
    await pauseSession(instructor, { sessionId, paused: false });
    expect([await minutesLeft(), await minutesLeft(bilal)]).toEqual([85, 115]);
    wait(100);
    expect([(await status()).phase, (await status(bilal)).phase]).toEqual(["closed", "open"]);
    await withdrawTime(instructor, { sessionId, userId: bilal.id });
    expect(await minutesLeft(bilal)).toBe(0);
    await addMinutes(instructor, { sessionId, minutes: 7 });
    expect(await minutesLeft()).toBe(7);
  });

  test("follows its schedule with nobody there, unless the session is archived", async () => {
    const plan = { stage: "waiting", scheduled: true, startsAt: "2040-03-12T14:00" } as const;
    const [kept, archived] = [await classUnderWay(plan), await classUnderWay(plan)];
    await archiveSession(archived.admin, { sessionId: archived.sessionId, archived: true });
    const phases = [];
    for (const time of ["12:59", "13:00", "14:30"]) {
      vi.setSystemTime(`2040-03-12T${time}Z`);
      phases.push([(await kept.status()).phase, (await archived.status()).phase]);
    }
    expect(phases).toEqual([
      ["waiting", "waiting"],
      ["open", "waiting"],
      ["closed", "waiting"],
    ]);
  });

  test("is not moved by an edit once the session has opened", async () => {
    const { sessionId, admin, instructor, session, minutesLeft } = await classUnderWay();
    await editSession(admin, {
      sessionId,
      ...makePlan(instructor, { title: "Autre titre", scheduled: true }),
    });
    expect([(await session()).title, await minutesLeft()]).toEqual(["Autre titre", 90]);
    await expect(
      editSession(admin, { sessionId, ...makePlan(instructor, { durationMinutes: 10 }) }),
    ).rejects.toThrow(/a démarré/);
    await expect(archiveSession(admin, { sessionId, archived: true })).rejects.toThrow(
      /encore du temps/,
    );
  });
});
