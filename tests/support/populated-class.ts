import * as Y from "yjs";
import { emptyAnswer } from "@/domain/answers/answer";
import { documentFrom, textOf } from "@/domain/drafts/document";
import { hashPassword } from "@/server/auth/passwords";
import { db } from "@/server/db/client";
import { createDraft } from "@/server/drafts/create-draft";
import { saveUpdate } from "@/server/drafts/save-update";
import { adjustMark } from "@/server/grades/adjust-mark";
import { makeGradingClass } from "../integration/grades/grading-class";
import { makeSubmission } from "./factories";
import { stoppedReport } from "@/domain/reports/stopped-report";
import { packReport } from "@/server/checks/packed-report";

export const PHOTO = Uint8Array.of(0xff, 0xd8, 0xff, 0, 10, 13, 0x80, 0xfe);
export const PASSWORD = "un mot de passe d’essai";
export const DRAFT_TEXT = "// Œuvre commune 🧭\n";

/**
 * An open class with something in every table that speaks of a student. Alice and Bilal are a pair,
 * graded 12,5 and 14 on one exercise; Alice worked alone before that. Chloé is on her own.
 */
export async function makePopulatedClass() {
  const made = await makeGradingClass({ students: 3, paired: true });
  const { sessionId, instructor } = made;
  const [alice, bilal, chloe] = [made.students[0]!, made.students[1]!, made.students[2]!];
  const { teamId } = alice;
  const mine = { sessionId, userId: alice.id };
  alice.email = "alice.aubert@ecole.example";
  await db().user.update({
    where: { id: alice.id },
    data: {
      email: alice.email,
      studentNumber: "00210407",
      passwordHash: await hashPassword(PASSWORD),
      links: {
        create: { tokenHash: `lien-${alice.id}`, expiresAt: new Date("2040-10-28T00:30:00.250Z") },
      },
    },
  });

  const earlier = await db().team.create({ data: { sessionId } });
  await db().formerMember.create({ data: { ...mine, teamId: earlier.id } });
  await createDraft(earlier.id, "resilience", {
    ...emptyAnswer(),
    texts: { code: "// Essai solitaire" },
  });

  const draftId = await createDraft(teamId, "resilience", emptyAnswer());
  const doc = documentFrom(emptyAnswer());
  textOf(doc, "code").insert(0, DRAFT_TEXT);
  await saveUpdate(draftId, new Uint8Array(Y.encodeStateAsUpdate(doc)));
  const answerJson = JSON.stringify({ ...emptyAnswer(), texts: { code: "// Version ancienne" } });
  await db().draftVersion.create({ data: { draftId, answerJson, reason: "periodic" } });
  const photo = await db().upload.create({
    data: { teamId, mediaType: "image/jpeg", bytes: PHOTO },
  });

  const written = await makeSubmission(alice);
  await made.grade(written, [], { comment: "Remarque du correcteur." });
  for (const [{ id: userId }, points] of [
    [alice, 1250],
    [bilal, 1400],
  ] as const) {
    const reason = "Ajustement motivé";
    await adjustMark(instructor, {
      sessionId,
      userId,
      exerciseId: "decomposition",
      points,
      basePoints: 0,
      reason,
    });
  }
  await makeSubmission(
    alice,
    "resilience",
    { texts: { code: DRAFT_TEXT } },
    {
      checkState: "done",
      criteriaJson: "[]",
      report: {
        create: {
          visible: packReport(stoppedReport("h", "résultat visible")),
          full: packReport(stoppedReport("h", "résultat caché")),
        },
      },
    },
  );
  await makeSubmission(chloe, "resilience", { texts: { code: "// Travail de Chloé" } });

  const exercise = { teamId, exerciseId: "resilience" };
  await db().codeRun.create({ data: { ...exercise, passed: 3, total: 9, best: 3, fruitless: 1 } });
  await db().star.create({ data: { ...exercise, key: "code", shownJson: '"frise cachée"' } });
  await db().secondLook.create({
    data: {
      ...mine,
      exerciseId: "decomposition",
      message: "Relisez le cas B.",
      reply: "Note maintenue.",
    },
  });
  await db().pairInvitation.create({ data: { sessionId, userId: chloe.id, inviteeId: alice.id } });
  await db().announcement.create({ data: { sessionId, text: "Plus que dix minutes." } });
  await db().modelUsage.create({ data: { ...mine, calls: 4 } });
  return { ...made, alice, bilal, chloe, photoId: photo.id };
}
