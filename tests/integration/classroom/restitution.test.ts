import { expect, test } from "vitest";
import { MAX_STARS_PER_EXERCISE } from "@/domain/restitution/stars";
import { db } from "@/server/db/client";
import { giveTime } from "@/server/enrollments/give-time";
import { concludeRestitution } from "@/server/restitution/conclude-restitution";
import { listStars } from "@/server/restitution/list-stars";
import { revealCorrige } from "@/server/restitution/reveal-corrige";
import { setStar } from "@/server/restitution/set-star";
import { startRestitution } from "@/server/restitution/start-restitution";
import { addMinutes } from "@/server/sessions/add-minutes";
import { studentStatus } from "@/server/sessions/student-status";
import { makeClass, makeSubmission, type TestStudent } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { findPrivate } from "../../support/private-content";

useFreshDatabase();
const exerciseId = "decomposition";
const choosing = (option: string, texts = {}) => ({ choices: { "a-strategie": [option] }, texts });

test("the slides count each team's last copy, and hold no name and no corrigé until it is revealed", async () => {
  const { sessionId, instructor, students, advanceTo } = await makeClass({ students: 3 });
  const [alice, bilal] = students as [TestStudent, TestStudent];
  const input = { sessionId, confirmed: false };
  await makeSubmission(alice, exerciseId, choosing("verticale"));
  const signed = await makeSubmission(
    alice,
    exerciseId,
    choosing("aucune", { "a-justification": "Un seul agent (Alice AUBERT)" }),
  );
  await makeSubmission(bilal, exerciseId, choosing("horizontale"));
  await setStar(instructor, {
    sessionId,
    exerciseId,
    teamId: alice.teamId,
    submissionId: signed.id,
    starred: true,
  });
  await expect(startRestitution(instructor, input)).rejects.toThrow("après la clôture");
  await expect(
    revealCorrige(instructor, { ...input, exerciseId, confirmed: true }),
  ).rejects.toThrow("après la clôture");

  await advanceTo("closed");
  const slides = await startRestitution(instructor, input);
  expect(slides.slice(0, 4)).toMatchObject([
    { kind: "opening", copies: 2 },
    { kind: "charts", charts: [{ total: 2, bars: [0, 1, 0, 0, 1].map((count) => ({ count })) }] },
    {
      kind: "starred",
      items: [{ partId: "cas-a", answer: { texts: { "a-justification": "Un seul agent (… …)" } } }],
    },
    { kind: "curtain" },
  ]);
  expect(JSON.stringify(slides)).not.toMatch(/Alice|Bilal|verdict/);
  expect(findPrivate(JSON.stringify(slides))).toEqual([]);
  expect(await db().enrollment.count({ where: { corrigeShownAt: { not: null } } })).toBe(0);

  const revealed = await revealCorrige(instructor, { ...input, exerciseId });
  expect(revealed[0]).toMatchObject({
    charts: [{ bars: [{}, {}, {}, {}, { id: "aucune", verdict: "rewarded" }] }],
  });
  expect(revealed.filter(({ kind }) => kind === "corrige").length).toBeGreaterThan(3);
  expect(findPrivate(JSON.stringify(revealed))).not.toEqual([]);

  for (const { star } of await listStars(instructor, sessionId))
    await setStar(instructor, { ...star, starred: false });
  expect(await db().star.count()).toBe(0);
});

test("extra time holds everything back until confirmed, and revealing ends time for those who may have watched", async () => {
  const { sessionId, instructor, students, advanceTo } = await makeClass({ students: 3 });
  const [finished, working, absent] = students as [TestStudent, TestStudent, TestStudent];
  const moreTime = ({ id: userId }: TestStudent) =>
    giveTime(instructor, { sessionId, userId, minutes: 30 });
  await makeSubmission(finished, exerciseId, choosing("aucune"));
  await makeSubmission(working, exerciseId, choosing("hybride"));
  await moreTime(working);
  await advanceTo("closed");
  await expect(startRestitution(instructor, { sessionId, confirmed: false })).rejects.toThrow(
    "encore du temps",
  );
  await expect(
    revealCorrige(instructor, { sessionId, exerciseId, confirmed: false }),
  ).rejects.toThrow("encore du temps");
  expect((await startRestitution(instructor, { sessionId, confirmed: true }))[0]).toMatchObject({
    copies: 1,
  });

  await revealCorrige(instructor, { sessionId, exerciseId, confirmed: true });
  await expect(addMinutes(instructor, { sessionId, minutes: 5 })).rejects.toThrow("corrigés");
  await expect(moreTime(finished)).rejects.toThrow("corrigé");
  await moreTime(working);
  await moreTime(absent);
  expect((await studentStatus(finished, sessionId)).unlocked).toEqual([]);

  await concludeRestitution(instructor, { sessionId });
  expect((await studentStatus(finished, sessionId)).unlocked).toHaveLength(3);
  expect((await studentStatus(working, sessionId)).unlocked).toEqual([]);
});

test("another module gets its slides from its content alone", async () => {
  const { sessionId, instructor, students, advanceTo } = await makeClass({ moduleId: "handoff" });
  await makeSubmission(students[0]!, "chaine", { choices: { handoffs: ["deux"] } });
  await advanceTo("closed");
  const slides = await startRestitution(instructor, { sessionId, confirmed: false });
  expect(slides.filter(({ kind }) => kind === "charts")).toMatchObject([{ exerciseId: "chaine" }]);
  const revealed = await revealCorrige(instructor, {
    sessionId,
    exerciseId: "chaine",
    confirmed: false,
  });
  expect(new Set(revealed.map(({ kind }) => kind))).toEqual(
    new Set(["charts", "corrige", "solution"]),
  );
});

test("a star needs something to show, from this session, within the limit", async () => {
  const { sessionId, instructor, students } = await makeClass();
  const { teamId } = students[0]!;
  const star = (extra = {}) =>
    setStar(instructor, { sessionId, exerciseId, teamId, starred: true, ...extra });
  await expect(star()).rejects.toThrow("rien à projeter");
  const stranger = (await makeClass()).students[0]!;
  const { id: submissionId } = await makeSubmission(stranger, exerciseId, choosing("aucune"));
  await expect(star({ submissionId })).rejects.toMatchObject({ code: "forbidden" });
  await expect(star({ submissionId, teamId: stranger.teamId })).rejects.toMatchObject({
    code: "forbidden",
  });

  const data = Array.from({ length: MAX_STARS_PER_EXERCISE }, (_, key) => ({
    teamId,
    exerciseId,
    key: `${key}`,
    shownJson: "[]",
  }));
  await db().star.createMany({ data });
  await expect(star()).rejects.toMatchObject({ code: "too_many" });
});
