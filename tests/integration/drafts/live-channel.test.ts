import { toBase64 } from "lib0/buffer";
import { afterEach, beforeEach, expect, test } from "vitest";
import * as Y from "yjs";
import { type LiveConnection, NO_CONNECTION } from "@/components/live/connection";
import { answerOf, replaceText, textOf } from "@/domain/drafts/document";
import { DRAFT_TOO_LARGE, MAX_MESSAGE_BYTES } from "@/domain/drafts/limits";
import type { Pushes } from "@/domain/live/protocol";
import { db } from "@/server/db/client";
import { readTeamAnswer } from "@/server/drafts/read-team-answer";
import { saveUpdate } from "@/server/drafts/save-update";
import { events } from "@/server/events";
import { MAX_REQUESTS } from "@/server/live/answer-request";
import { presenceIn } from "@/server/live/presence";
import { addMinutes } from "@/server/sessions/add-minutes";
import { loginCookie, makeClass } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { connectTo, dataOf, eventually, openOn, serveLive, syncDraft } from "../../support/live";

useFreshDatabase();
let server: Awaited<ReturnType<typeof serveLive>>;
beforeEach(async () => void (server = await serveLive()));
afterEach(() => server.stop());

const connect = (user: { id: string }, headers = {}) => connectTo(server.url, user, headers);

function heard<Name extends keyof Pushes>(live: LiveConnection, name: Name) {
  const pushes: Pushes[Name][] = [];
  live.on(name, (push) => pushes.push(push));
  return pushes;
}

test("partners share text, cursors and receipts; the instructor reads; the next team gets nothing", async () => {
  const { sessionId, students, instructor } = await makeClass({ students: 3, paired: true });
  const lives = await Promise.all(students.map((student) => connect(student)));
  for (const live of lives) dataOf(await live.request("session:follow", { sessionId }));
  const [alice, bilal] = await Promise.all(
    lives.map((live) => openOn(live, sessionId, "escalade")),
  );
  const names = ["draft:update", "draft:cursor", "submission:changed"] as const;
  const overheard = names.map((name) => heard(lives[2]!, name));
  const receipts = heard(lives[1]!, "submission:changed");
  const watcher = await syncDraft(await connect(instructor), alice!.draftId);

  alice!.cursors.enter({ id: "a", name: "Alice" });
  await alice!.flush();
  bilal!.cursors.enter({ id: "b", name: "Bilal" });
  textOf(alice!.doc, "t").insert(0, "un ");
  textOf(bilal!.doc, "t").insert(0, "deux ");
  expect(alice!.state.get()).toBe("saving");
  await eventually(() => {
    for (const { doc } of [alice!, bilal!, watcher])
      expect(answerOf(doc).texts.t).toMatch(/^(un deux|deux un) $/);
    expect(alice!.state.get()).toBe("saved");
    expect(alice!.cursors.awareness.getStates().size).toBe(2);
    expect(bilal!.cursors.awareness.getStates().size).toBe(2);
  });
  expect(await presenceIn(sessionId)).toEqual(
    expect.arrayContaining(
      students.map(({ id, teamId }) => ({ userId: id, teamId, exerciseId: "escalade" })),
    ),
  );

  const receipt = dataOf(await lives[0]!.request("submission:create", { draftId: alice!.draftId }));
  expect(receipt).toMatchObject({ kind: "manual", submittedBy: "Alice Aubert" });
  await eventually(() => expect(receipts.map(({ id }) => id)).toEqual([receipt.id]));
  expect(receipts[0]?.copy).toEqual({ ...receipt, answer: answerOf(alice!.doc) });
  expect(dataOf(await lives[2]!.request("submission:list", { sessionId }))).toEqual([]);
  expect(overheard.flat()).toEqual([]);

  replaceText(watcher.doc, "t", "de l’enseignant");
  expect(await watcher.flush()).toBe(false);
  expect(await readTeamAnswer(students[0]!.teamId, "escalade")).toEqual(answerOf(alice!.doc));

  lives[1]!.close();
  await eventually(() => expect(alice!.cursors.awareness.getStates().size).toBe(1));
});

test("a deletion made offline is sent, though it changes no state vector", async () => {
  const { sessionId, students } = await makeClass({ students: 1 });
  const first = await openOn(await connect(students[0]!), sessionId, "escalade");
  replaceText(first.doc, "t", "garder effacer");
  await first.flush();
  const localCopy = new Y.Doc();
  Y.applyUpdate(localCopy, Y.encodeStateAsUpdate(first.doc));
  textOf(localCopy, "t").delete(6, 8);

  await syncDraft(await connect(students[0]!), first.draftId, localCopy);
  expect((await readTeamAnswer(students[0]!.teamId, "escalade"))?.texts.t).toBe("garder");
});

test("an update whose push was lost is fetched, even the last one", async () => {
  const { sessionId, students } = await makeClass({ students: 1 });
  const sync = await openOn(await connect(students[0]!), sessionId, "escalade");
  const elsewhere = new Y.Doc();
  replaceText(elsewhere, "t", "jamais annoncé");
  await saveUpdate(sync.draftId, new Uint8Array(Y.encodeStateAsUpdate(elsewhere)));
  await eventually(() => expect(answerOf(sync.doc).texts.t).toBe("jamais annoncé"));
});

test("the status follows the instructor and the clock, and no starter is served before the opening", async () => {
  const { sessionId, students, instructor, advanceTo } = await makeClass({ stage: "waiting" });
  const [live, staff] = [await connect(students[0]!), await connect(instructor)];
  const statuses = heard(live, "session:status");
  const changes = heard(staff, "session:changed");
  dataOf(await staff.request("session:supervise", { sessionId }));
  expect(dataOf(await live.request("session:follow", { sessionId })).phase).toBe("waiting");
  expect(await live.request("draft:open", { sessionId, exerciseId: "escalade" })).toMatchObject({
    message: "La séance n’a pas encore commencé.",
  });

  await advanceTo("open");
  await eventually(() => expect(statuses.at(-1)?.status.phase).toBe("open"));
  const deadline = statuses.at(-1)!.status.deadline!;
  await addMinutes(instructor, { sessionId, minutes: 5 });
  await eventually(() => expect(statuses.at(-1)?.status.deadline).toBe(deadline + 300_000));
  expect(changes.length).toBeGreaterThan(0);

  const endsAt = new Date(Date.now() + 300);
  await db().classSession.update({ where: { id: sessionId }, data: { endsAt } });
  events.emit("sessionChanged", sessionId);
  await eventually(() => expect(statuses.at(-1)?.status.phase).toBe("closed"));
});

test("access ends with the account, the enrolment or the teaching", async () => {
  const { sessionId, students, instructor } = await makeClass();
  const [disabled, removed] = [await connect(students[0]!), await connect(students[1]!)];
  const drafts = [
    await openOn(disabled, sessionId, "escalade"),
    await openOn(removed, sessionId, "escalade"),
  ];
  const watcher = await syncDraft(await connect(instructor), drafts[0]!.draftId);

  await db().user.update({ where: { id: students[0]!.id }, data: { disabledAt: new Date() } });
  events.emit("accessChanged", students[0]!.id);
  await db().enrollment.deleteMany({ where: { userId: students[1]!.id } });
  await db().sessionInstructor.deleteMany();
  events.emit("sessionChanged", sessionId);
  await eventually(() => expect(watcher.problem.get()).toMatch(/pas accès/));

  for (const { doc } of drafts) replaceText(doc, "t", "trop tard");
  await eventually(() =>
    expect(drafts.map(({ state }) => state.get())).toEqual(["signedOut", "failed"]),
  );
  expect(await db().draftUpdate.count({ where: { seq: { gt: 0 } } })).toBe(0);
});

test("another site, another person's login, bad input and floods are refused", async () => {
  const { sessionId, students } = await makeClass();
  const [alice, bilal] = [students[0]!, students[1]!];
  expect((await connect(alice, { origin: "http://autre.test" })).state.get()).toBe("offline");
  const cookie = (await loginCookie(bilal)).header;
  expect((await connect(alice, { cookie })).state.get()).toBe("signedOut");

  const live = await connect(alice, { origin: server.url });
  const sync = await openOn(live, sessionId, "escalade");
  const { draftId } = sync;
  for (const update of ["pas du base64", toBase64(new Uint8Array([1, 1, 9, 200]))])
    expect(await live.request("draft:save", { draftId, update })).toMatchObject({
      code: "invalid",
    });
  replaceText(sync.doc, "t", "intact");
  expect(await sync.flush()).toBe(true);

  const tooLong = "A".repeat(MAX_MESSAGE_BYTES);
  expect(
    await live.request("draft:cursor", { draftId, cursor: tooLong.slice(0, 8000) }),
  ).toMatchObject({ code: "invalid" });
  expect(await live.request("draft:save", { draftId, update: tooLong })).toEqual(NO_CONNECTION);
  await eventually(async () => expect(live.online && (await sync.flush())).toBe(true));
  replaceText(sync.doc, "t", tooLong);
  expect(await sync.flush()).toBe(false);
  expect([sync.state.get(), sync.problem.get()]).toEqual(["failed", DRAFT_TOO_LARGE]);
  replaceText(sync.doc, "t", "raccourci");
  expect(await sync.flush()).toBe(true);

  const flood = Array.from({ length: MAX_REQUESTS }, () =>
    live.request("draft:leave", { draftId }),
  );
  expect((await Promise.all(flood)).at(-1)).toMatchObject({ code: "too_many" });
});
