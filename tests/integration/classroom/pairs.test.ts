import fc from "fast-check";
import { expect, test } from "vitest";
import * as Y from "yjs";
import type { Answer } from "@/domain/answers/answer";
import { replaceText, setPhoto, textOf } from "@/domain/drafts/document";
import { MINUTE_MS } from "@/domain/phases";
import { db } from "@/server/db/client";
import { openDraft } from "@/server/drafts/open-draft";
import { applyLog, readLog } from "@/server/drafts/read-log";
import { readTeamAnswer } from "@/server/drafts/read-team-answer";
import { saveUpdate } from "@/server/drafts/save-update";
import { giveTime } from "@/server/enrollments/give-time";
import { loadCopies } from "@/server/grades/load-copies";
import { answerInvitation } from "@/server/pairs/answer-invitation";
import { invitePartner } from "@/server/pairs/invite-partner";
import { leaveTeam } from "@/server/pairs/leave-team";
import { listTeams } from "@/server/pairs/list-teams";
import { pairAtRandom } from "@/server/pairs/pair-at-random";
import { pairStudents } from "@/server/pairs/pair-students";
import { readEarlierTexts } from "@/server/pairs/read-earlier-texts";
import { splitTeam } from "@/server/pairs/split-team";
import { readPhoto } from "@/server/photos/read-photo";
import { studentStatus } from "@/server/sessions/student-status";
import { submitDraft } from "@/server/submissions/submit-draft";
import { sweepDeadlines } from "@/server/submissions/sweep-deadlines";
import { makeClass, type TestStudent } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";

useFreshDatabase();

async function pairsClass(options: Parameters<typeof makeClass>[0] = {}) {
  const made = await makeClass({ students: 3, inPairs: true, ...options });
  const { sessionId, instructor } = made;
  const teamOf = async ({ id }: TestStudent) =>
    (await db().enrollment.findFirstOrThrow({ where: { sessionId, userId: id } })).teamId;
  return {
    ...made,
    students: made.students as [TestStudent, TestStudent, TestStudent],
    teamOf,
    pair: (...who: TestStudent[]) =>
      pairStudents(instructor, { sessionId, userIds: who.map(({ id }) => id) }),
    split: async (who: TestStudent) =>
      splitTeam(instructor, { sessionId, teamId: await teamOf(who) }),
    sizes: async () =>
      (await listTeams(instructor, sessionId))!
        .map(({ members }) => members.length)
        .sort((a, b) => a - b),
    edit: async (who: TestStudent, exerciseId: string, change: (doc: Y.Doc) => void) => {
      const draftId = await openDraft(who, { sessionId, exerciseId });
      const doc = new Y.Doc();
      applyLog(doc, await readLog(draftId, {}));
      change(doc);
      await saveUpdate(draftId, new Uint8Array(Y.encodeStateAsUpdate(doc)));
      return draftId;
    },
    counted: async (who: TestStudent, exerciseId: string) => {
      const [copy] = (
        await loadCopies({ sessionId, exerciseId, teamIds: [await teamOf(who)] })
      ).values();
      return copy?.counted;
    },
  };
}

const student = fc.nat(2);
const write = (who: number) => ({ kind: "write" as const, who });
const submit = fc.record({
  kind: fc.constant("submit" as const),
  who: student,
  score: fc.integer({ min: 0, max: 5 }),
});
const change = fc.record({
  kind: fc.constantFrom("pair" as const, "pair" as const, "split" as const),
  who: student,
});
/** Work comes before each change of team, so that there is something to lose. */
const steps = fc
  .array(fc.tuple(submit, submit, change), { minLength: 3, maxLength: 3 })
  .map((rounds) =>
    rounds.flatMap((round) => [write(round[2].who), write((round[2].who + 1) % 3), ...round]),
  );

test(
  "no sequence of pairings and splits loses a word, a hand-in or a mark",
  { timeout: 60_000 },
  async () => {
    const property = fc.asyncProperty(steps, async (sequence) => {
      const { sessionId, students, teamOf, pair, split, edit, counted } = await pairsClass();
      const scoreOf = async (who: TestStudent) =>
        (await counted(who, "resilience"))?.criteria[0]?.score ?? -1;
      const written = new Map(students.map((who) => [who, { prose: [] as string[], code: "" }]));

      for (const [index, step] of sequence.entries()) {
        const who = students[step.who]!;
        const other = (step.who + 1) % 3;
        const teams = await Promise.all(students.map(teamOf));
        const mates = students.filter((_, at) => teams[at] === teams[step.who]);
        if (step.kind === "write") {
          await edit(who, "escalade", (doc) =>
            textOf(doc, "metriques").insert(0, `mot${index}\n\n`),
          );
          for (const mate of mates) written.get(mate)!.prose.push(`mot${index}`);
        } else if (step.kind === "submit") {
          const draftId = await edit(who, "resilience", (doc) =>
            replaceText(doc, "code", `code${index}();`),
          );
          const { id } = await submitDraft(who, { draftId });
          const criteriaJson = JSON.stringify([{ id: "retry", score: step.score, max: 5 }]);
          await db().submission.update({
            where: { id },
            data: { checkState: "done", criteriaJson },
          });
          expect(await scoreOf(who)).toBe(step.score);
          for (const mate of mates) written.get(mate)!.code = `code${index}();`;
        } else if (step.kind === "split" ? mates.length > 1 : teams[step.who] !== teams[other]) {
          const moved = students.filter(
            (_, at) =>
              teams[at] === teams[step.who] || (step.kind === "pair" && teams[at] === teams[other]),
          );
          const best = Math.max(...(await Promise.all(moved.map(scoreOf))));
          await (step.kind === "pair" ? pair(who, students[other]!) : split(who));
          for (const each of moved) expect(await scoreOf(each)).toBe(best);
        }
      }

      for (const [who, { prose, code }] of written) {
        const teamId = await teamOf(who);
        const words =
          (await readTeamAnswer(teamId, "escalade"))?.texts.metriques?.match(/\w+/g) ?? [];
        expect(words).toEqual(expect.arrayContaining(prose));
        expect(new Set(words).size).toBe(words.length);
        const earlier = await readEarlierTexts(who, {
          sessionId,
          teamId,
          exerciseId: "resilience",
        });
        const sources = [
          await readTeamAnswer(teamId, "resilience"),
          ...earlier.map(({ answer }) => answer),
        ];
        if (code) expect(sources.map((answer) => answer?.texts.code)).toContain(code);
      }
    });
    await fc.assert(property, { seed: 11, numRuns: 5 });
  },
);

test("a pair starts from one starter and both texts, which the deadline hands in", async () => {
  const {
    sessionId,
    students: [alice, bilal],
    teamOf,
    pair,
    edit,
    counted,
    advanceTo,
  } = await pairsClass();
  for (const who of [alice, bilal]) {
    await openDraft(who, { sessionId, exerciseId: "resilience" });
    const draftId = await edit(who, "escalade", (doc) =>
      replaceText(doc, "niveaux/r1/niveau", who.firstName),
    );
    await submitDraft(who, { draftId });
  }
  const starter = await readTeamAnswer(alice.teamId, "resilience");
  await pair(alice, bilal);
  expect(await readTeamAnswer(await teamOf(alice), "resilience")).toEqual(starter);

  await advanceTo("closed");
  await sweepDeadlines(new Date(Date.now() + MINUTE_MS));
  const copy = await db().submission.findUniqueOrThrow({
    where: { id: (await counted(alice, "escalade"))!.id },
  });
  const { texts, rows } = JSON.parse(copy.answerJson) as Answer;
  expect(rows.niveaux!.map((id) => texts[`niveaux/${id}/niveau`])).toEqual(["Bilal", "Alice"]);
  expect(await counted(alice, "resilience")).toBeUndefined();
});

test("a photo follows its answer to the partner", async () => {
  const {
    students: [alice, bilal],
    teamOf,
    pair,
    edit,
  } = await pairsClass();
  const bytes = new Uint8Array([1, 2, 3]);
  const { id } = await db().upload.create({
    data: { teamId: alice.teamId, mediaType: "image/png", bytes },
  });
  await edit(alice, "decomposition", (doc) => setPhoto(doc, "a-schema", id));
  await pair(alice, bilal);
  const answer = await readTeamAnswer(await teamOf(bilal), "decomposition");
  expect([...(await readPhoto(bilal, answer!.photos["a-schema"]!)).bytes]).toEqual([1, 2, 3]);
});

test("a hand-in that races a pairing is carried over or refused, never left behind", async () => {
  const {
    students: [alice, bilal],
    pair,
    edit,
    counted,
  } = await pairsClass();
  const draftId = await edit(alice, "escalade", (doc) => replaceText(doc, "metriques", "Délai"));
  const [receipt] = await Promise.allSettled([submitDraft(alice, { draftId }), pair(alice, bilal)]);
  expect(Boolean(await counted(alice, "escalade"))).toBe(receipt.status === "fulfilled");
});

test("of invitations accepted at once, one makes a pair", async () => {
  const {
    sessionId,
    students: [alice, bilal, chloe],
    sizes,
  } = await pairsClass({ stage: "waiting" });
  const accept = (who: TestStudent, inviter: TestStudent) =>
    answerInvitation(who, { sessionId, inviterId: inviter.id, accept: true });
  await expect(accept(bilal, alice)).rejects.toThrow("plus valable");
  await expect(invitePartner(alice, { sessionId, inviteeId: alice.id })).rejects.toThrow(
    "ne pouvez pas",
  );
  await invitePartner(alice, { sessionId, inviteeId: bilal.id });
  await invitePartner(bilal, { sessionId, inviteeId: chloe.id });
  const results = await Promise.allSettled([accept(bilal, alice), accept(chloe, bilal)]);
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await sizes()).toEqual([1, 2]);
  expect(await db().pairInvitation.count()).toBe(0);
});

test("a student may leave a pair in the waiting room only", async () => {
  const { sessionId, students, pair, sizes, advanceTo } = await pairsClass({ stage: "waiting" });
  await pair(...students);
  await leaveTeam(students[0], { sessionId });
  expect(await sizes()).toEqual([1, 2]);
  expect(await db().team.count()).toBe(2);
  await advanceTo("open");
  await expect(leaveTeam(students[1], { sessionId })).rejects.toThrow("seul un enseignant");
});

test("a draw keeps existing pairs, and no team passes three", async () => {
  const { sessionId, instructor, students, teamOf, pair, sizes } = await pairsClass({
    students: 7,
  });
  const draw = (onlineOnly: boolean) => pairAtRandom(instructor, { sessionId, onlineOnly });
  await pair(students[0], students[1]);
  const kept = await teamOf(students[0]);
  await expect(draw(true)).rejects.toThrow("connectés");
  await draw(false);
  expect(await sizes()).toEqual([2, 2, 3]);
  expect(await teamOf(students[1])).toBe(kept);
  await expect(pair(students[0], students[2])).rejects.toThrow("au plus");
});

test("the one student left alone joins a pair", async () => {
  const { sessionId, instructor, students, pair, sizes } = await pairsClass();
  await pair(students[0], students[1]);
  await pairAtRandom(instructor, { sessionId, onlineOnly: false });
  expect(await sizes()).toEqual([3]);
});

test("a pair has its members' latest deadline, and time is never gained or lost after the end", async () => {
  const {
    sessionId,
    instructor,
    students: [alice, bilal, chloe],
    pair,
    split,
    advanceTo,
  } = await pairsClass();
  await giveTime(instructor, { sessionId, userId: alice.id, minutes: 30 });
  const { deadline } = await studentStatus(alice, sessionId);
  await pair(alice, bilal);
  expect((await studentStatus(bilal, sessionId)).deadline).toBe(deadline);
  await advanceTo("closed");
  await expect(pair(alice, chloe)).rejects.toThrow("temps écoulé");
  await expect(split(alice)).rejects.toThrow("temps supplémentaire de son binôme");
});

test("teams stay as they are once graded, after a corrigé, and in a solo session", async () => {
  const {
    instructor,
    students: [alice, bilal, chloe],
    pair,
  } = await pairsClass();
  const grade = {
    exerciseId: "escalade",
    submissionId: "s",
    marksJson: "{}",
    gradedById: instructor.id,
  };
  await db().grade.create({ data: { teamId: alice.teamId, ...grade } });
  await expect(pair(alice, bilal)).rejects.toThrow("correction commencée");
  await db().enrollment.updateMany({
    where: { userId: chloe.id },
    data: { corrigeShownAt: new Date() },
  });
  await expect(pair(chloe, bilal)).rejects.toThrow("corrigé vu");

  const solo = await pairsClass({ inPairs: false });
  await expect(solo.pair(...solo.students)).rejects.toThrow("sans binôme");
  await expect(pair(bilal, solo.students[0])).rejects.toMatchObject({ code: "forbidden" });
});

test("a member who never came leaves the team with nothing, and stays absent", async () => {
  const { sessionId, instructor, students, pair, edit, teamOf, counted } = await pairsClass();
  const [alice, bilal, chloe] = students;
  await pair(alice, bilal);
  const draftId = await edit(alice, "escalade", (doc) => replaceText(doc, "t", "Par Alice"));
  await submitDraft(alice, { draftId });
  const team = { sessionId, teamId: await teamOf(alice) };
  await expect(splitTeam(instructor, { ...team, absentId: chloe.id })).rejects.toThrow(/changer/);
  await splitTeam(instructor, { ...team, absentId: bilal.id });
  await sweepDeadlines(new Date(Date.now() + 91 * MINUTE_MS));

  expect(await counted(alice, "escalade")).toBeDefined();
  expect(await counted(bilal, "escalade")).toBeUndefined();
  const own = { sessionId, teamId: await teamOf(bilal), exerciseId: "escalade" };
  expect(await readEarlierTexts(bilal, own)).toEqual([]);
});
