import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import type { Actor } from "@/domain/accounts";
import { db } from "@/server/db/client";
import { readTeamAnswer } from "@/server/drafts/read-team-answer";
import { readMarkedCopy } from "@/server/grades/read-marked-copy";
import { erasePerson } from "@/server/privacy/erase-person";
import { exportOwnData } from "@/server/privacy/export-own-data";
import { purgeSessions } from "@/server/privacy/purge-sessions";
import { setRetention } from "@/server/privacy/set-retention";
import { studentStatus } from "@/server/sessions/student-status";
import { dumpDatabase, MODELS } from "../../support/dump-database";
import { makeClass, makeSubmission } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { DRAFT_TEXT, makePopulatedClass, PHOTO } from "../../support/populated-class";
import { findPrivate } from "../../support/private-content";
import { makeGradingClass } from "../grades/grading-class";

const database = useFreshDatabase();

/** What each model must leave in Alice's download once her marks are published. */
const TRACES = {
  User: "00210407",
  AccessLink: "2040-10-28",
  AuditEvent: "Note individuelle ajustée",
  ClassSession: "Architecture, groupe A",
  Enrollment: "minutesSupplementaires",
  SessionInstructor: "seancesEnseignees",
  ImportedModule: "fichesImportees",
  Team: "Bilal Benali",
  FormerMember: "Essai solitaire",
  PairInvitation: "Chloé Caron",
  Draft: "Œuvre commune",
  DraftUpdate: "Œuvre commune",
  DraftVersion: "Version ancienne",
  Upload: "photos/",
  Submission: '"nature": "rendue"',
  SubmissionReport: "résultat caché",
  Grade: "Remarque du correcteur",
  GradeAdjustment: "Ajustement motivé",
  SecondLook: "Note maintenue",
  CodeRun: '"verificationsReussies": 3',
  Star: "retenuPourLaRestitution",
  ModelUsage: '"appels": 4',
};
const ABOUT_NO_STUDENT = ["Setting", "ModuleSnapshot", "SessionExercise", "Announcement"];

async function download(person: Actor) {
  const files = unzipSync(await buffer(Readable.from((await exportOwnData(person)).content)));
  return { files, text: strFromU8(files["donnees.json"]!) + Object.keys(files).join() };
}

const erase = (admin: Actor, { id, email }: Actor) => erasePerson(admin, { userId: id, email });
const filledTables = async () =>
  Object.entries(await dumpDatabase()).flatMap(([model, rows]) => (rows.length > 0 ? model : []));

test("a student downloads all that is held about them, but nothing before its time", async () => {
  expect(
    [...Object.keys(TRACES), ...ABOUT_NO_STUDENT].sort(),
    "add a new model to the download",
  ).toEqual(MODELS.toSorted());
  const { alice, chloe, advanceTo, photoId } = await makePopulatedClass();
  // Bare digits would also match within a random id.
  const marks =
    /12,5|[ :]1250\b|Remarque du correcteur|Ajustement motivé|Note maintenue|Note modifiée/;

  await advanceTo("debriefed");
  const early = (await download(alice)).text;
  expect(early).toContain("résultat visible");
  expect(early).not.toMatch(/caché/);
  expect(early).not.toMatch(marks);
  expect(findPrivate(early)).toEqual([]);

  await advanceTo("unlocked");
  expect((await download(alice)).text).not.toMatch(marks);

  await advanceTo("published");
  const { files, text } = await download(alice);
  expect(Object.entries(TRACES).filter(([, trace]) => !text.includes(trace))).toEqual([]);
  expect([...files[`photos/${photoId}.jpeg`]!]).toEqual([...PHOTO]);
  expect(text).not.toMatch(/scrypt|lien-|Travail de Chloé|frise cachée|\+14\b/);
  expect((await download(chloe)).text).not.toMatch(/Œuvre commune|photos\//);
});

test("a mark that is not finished stays out of the download, even after the publication", async () => {
  const { students, advanceTo, grade } = await makeGradingClass();
  const copy = await makeSubmission(students[0]!);
  await advanceTo("published");
  await grade(copy, [], { parts: {}, comment: "À reprendre" });
  expect((await download(students[0]!)).text).not.toMatch(/→|À reprendre/);
});

test("erasing one of a pair leaves the other's copy, photo and mark, and nothing of the first", async () => {
  const { admin, instructor, alice, bilal, chloe, sessionId, advanceTo } =
    await makePopulatedClass();
  await advanceTo("published");
  const before = await readMarkedCopy(bilal, sessionId);
  await expect(erase(admin, { ...alice, email: bilal.email })).rejects.toThrow(
    /pas celle du compte/,
  );

  for (const person of [alice, chloe, instructor]) await erase(admin, person);
  expect(await readMarkedCopy(bilal, sessionId)).toEqual(before);
  expect(before.copy?.exercises[0]?.mark.points).toBe(1400);
  expect((await readTeamAnswer(bilal.teamId, "resilience"))?.texts.code).toBe(DRAFT_TEXT);
  expect(await db().upload.count()).toBe(1);

  const { AuditEvent, ...rest } = await dumpDatabase();
  expect(JSON.stringify(rest)).not.toMatch(new RegExp(`${alice.id}|${chloe.id}`));
  expect(JSON.stringify(AuditEvent)).not.toContain("12,5");
  const folder = database.env.PUPITRE_DATA_DIR;
  // In another process: closing the file here would drop the locks that SQLite holds on it.
  const onDisk = fs
    .readdirSync(folder)
    .map((name) => execFileSync("cat", [path.join(folder, name)], { maxBuffer: 1e8 }));
  expect(JSON.stringify(rest) + onDisk.join()).not.toMatch(
    /Aubert|alice\.aubert|Essai solitaire|Travail de Chloé|Relisez le cas B/,
  );

  await erase(admin, bilal);
  expect(await db().team.count({ where: { drafts: { some: {} } } })).toBe(0);
  await expect(erase(admin, admin)).rejects.toThrow(/dernier administrateur/);
});

test("a partner keeps the pair's deadline when the one with extra time is erased", async () => {
  const { admin, students, sessionId } = await makeClass({ paired: true });
  await db().enrollment.updateMany({
    where: { userId: students[0]!.id },
    data: { extraMinutes: 30 },
  });
  const { deadline } = await studentStatus(students[1]!, sessionId);
  await erase(admin, students[0]!);
  expect(await studentStatus(students[1]!, sessionId)).toMatchObject({ deadline });
});

test("archived sessions are kept until an admin sets a limit, then erased whole on time", async () => {
  const { admin, sessionId } = await makePopulatedClass();
  const archive = (id: string, date: string) =>
    db().classSession.update({ where: { id }, data: { archivedAt: new Date(date) } });
  await archive(sessionId, "2020-01-31");
  await purgeSessions(new Date("2090-01-01"));
  await expect(setRetention(admin, { months: 12, erasing: 0 })).rejects.toThrow(/1\sséance/);
  expect(await db().classSession.count()).toBe(1);

  await setRetention(admin, { months: 12, erasing: 1 });
  expect((await filledTables()).sort()).toEqual([
    "AccessLink",
    "AuditEvent",
    "ModuleSnapshot",
    "Setting",
    "User",
  ]);
  expect(await db().auditEvent.findMany({ where: { sessionId } })).toMatchObject([
    { action: "session.purged" },
  ]);

  const [archived, current] = [await makeClass(), await makeClass()];
  await archive(archived.sessionId, "2080-03-01");
  await purgeSessions(new Date("2081-02-28"));
  expect(await db().classSession.count()).toBe(2);
  await purgeSessions(new Date("2081-03-01"));
  expect(await db().classSession.findMany()).toMatchObject([{ id: current.sessionId }]);
});
