import { expect, test } from "vitest";
import type { Actor } from "@/domain/accounts";
import { emptyMarks } from "@/domain/grading/edit-marks";
import { unlockCorriges } from "@/server/corriges/unlock-corriges";
import { db } from "@/server/db/client";
import { readMarkedCopies } from "@/server/grades/read-marked-copies";
import { readMarkedCopy } from "@/server/grades/read-marked-copy";
import { saveGrade } from "@/server/grades/save-grade";
import { answerSecondLook } from "@/server/second-looks/answer-second-look";
import { listSecondLooks } from "@/server/second-looks/list-second-looks";
import { requestSecondLook } from "@/server/second-looks/request-second-look";
import { makeSubmission } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { makeGradingClass } from "./grading-class";

useFreshDatabase();

async function handedOut(instructor: Actor, sessionId: string) {
  const names = [];
  for await (const { student } of readMarkedCopies(instructor, sessionId))
    names.push(student.firstName);
  return names;
}

test("a marked copy follows the corrigé's gate, on the page and in the archive alike", async () => {
  const { students, grade, advanceTo, instructor, sessionId } = await makeGradingClass();
  const [alice, absentee] = students;
  const notes = [{ id: "n1", authorId: instructor.id, text: "Chiffrez." }];
  await grade(await makeSubmission(alice!), ["b-hybride"], { comment: "Solide.", notes });

  await advanceTo("unlocked");
  expect(await readMarkedCopy(alice!, sessionId)).toEqual({
    copy: null,
    reason: expect.stringContaining("pas encore publiées"),
  });
  expect(await handedOut(instructor, sessionId)).toEqual([]);

  await advanceTo("published");
  const { copy } = await readMarkedCopy(alice!, sessionId);
  expect(copy?.exercises[0]).toMatchObject({
    mark: { points: 300 },
    marking: { marks: { comment: "Solide.", notes: [{ text: "Chiffrez." }] } },
    corrige: expect.stringContaining("Cas A"),
  });
  expect(JSON.stringify(copy)).not.toContain(instructor.id);
  expect(await readMarkedCopy(absentee!, sessionId)).toEqual({
    copy: null,
    reason: expect.stringContaining("rien rendu"),
  });
  expect(await handedOut(instructor, sessionId)).toEqual(["Alice"]);

  await unlockCorriges(instructor, { sessionId, exerciseId: "escalade", unlocked: false });
  expect((await readMarkedCopy(alice!, sessionId)).copy).toBeNull();
  expect(await handedOut(instructor, sessionId)).toEqual([]);
});

test("unfinished grading stays with the graders after publication", async () => {
  const { students, refOf, advanceTo, instructor, sessionId } = await makeGradingClass();
  const ref = refOf(await makeSubmission(students[0]!));
  await saveGrade(instructor, {
    ...ref,
    marks: { ...emptyMarks(), comment: "Brouillon du correcteur" },
  });
  await advanceTo("published");
  const { copy } = await readMarkedCopy(students[0]!, sessionId);
  expect(copy?.module).toEqual({ state: "to_grade", points: null });
  expect(JSON.stringify(copy)).not.toContain("Brouillon du correcteur");
});

test("a student asks once per graded exercise, after publication, and gets one answer", async () => {
  const { students, grade, advanceTo, instructor, admin, sessionId } = await makeGradingClass({
    paired: true,
  });
  const [alice, partner] = students;
  await grade(await makeSubmission(alice!), []);
  const ask = (exerciseId = "decomposition") =>
    requestSecondLook(alice!, { sessionId, exerciseId, message: "Mon schéma ?" });
  const waiting = async () =>
    (await listSecondLooks(instructor, { sessionId, answered: false, page: 1 })).items;
  const seenBy = async (student: Actor) =>
    (await readMarkedCopy(student, sessionId)).copy?.exercises[0]?.secondLook;

  await expect(ask()).rejects.toMatchObject({ code: "forbidden" });
  await advanceTo("published");
  await expect(ask("escalade")).rejects.toThrow("copie corrigée");
  await ask();
  await expect(ask()).rejects.toThrow("déjà demandé");
  expect(await waiting()).toMatchObject([{ name: "Alice Aubert", message: "Mon schéma ?" }]);

  const key = { sessionId, exerciseId: "decomposition", userId: alice!.id };
  await answerSecondLook(instructor, { ...key, reply: "Note maintenue." });
  await expect(answerSecondLook(admin, { ...key, reply: "Autre avis." })).rejects.toThrow(
    "déjà reçu",
  );
  expect(await waiting()).toEqual([]);
  expect(await seenBy(alice!)).toEqual({ message: "Mon schéma ?", reply: "Note maintenue." });
  expect(await seenBy(partner!)).toBeNull();
});

test("an archived session's copies can be read, and no longer changed or contested", async () => {
  const { students, grade, advanceTo, sessionId } = await makeGradingClass();
  const submission = await makeSubmission(students[0]!);
  await grade(submission, ["b-hybride"]);
  await advanceTo("published");
  await db().classSession.update({ where: { id: sessionId }, data: { archivedAt: new Date() } });

  await expect(grade(submission, [])).rejects.toThrow("archivée");
  await expect(
    requestSecondLook(students[0]!, { sessionId, exerciseId: "decomposition", message: "?" }),
  ).rejects.toThrow("archivée");
  expect((await readMarkedCopy(students[0]!, sessionId)).copy?.exercises[0]?.mark.points).toBe(300);
});
