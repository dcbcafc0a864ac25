import { io } from "socket.io-client";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import type { LiveConnection } from "@/components/live/connection";
import { MAX_ANNOUNCEMENT_LENGTH } from "@/domain/board/student-view";
import type { Tile } from "@/domain/board/tile";
import { replaceText, textOf } from "@/domain/drafts/document";
import { LIVE_PATH } from "@/domain/live/protocol";
import { db } from "@/server/db/client";
import { pairStudents } from "@/server/pairs/pair-students";
import { addMinutes } from "@/server/sessions/add-minutes";
import { loginCookie, makeClass, type TestStudent } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { connectTo, dataOf, eventually, openOn, serveLive, syncDraft } from "../../support/live";

useFreshDatabase();
let server: Awaited<ReturnType<typeof serveLive>>;
beforeEach(async () => void (server = await serveLive()));
afterEach(() => server.stop());

/** Applies deltas as the page does. */
function boardOn(live: LiveConnection, sessionId: string) {
  const tiles = new Map<string, Tile>();
  let cursor: string | undefined;
  return async () => {
    const delta = dataOf(await live.request("board:read", { sessionId, cursor }));
    if (delta.whole) tiles.clear();
    for (const tile of delta.tiles) tiles.set(tile.teamId, tile);
    cursor = delta.cursor;
    return { delta, tiles: [...tiles.values()] };
  };
}

test("the board follows a team, and sends the tiles that changed and no other", async () => {
  const { sessionId, instructor, students } = await makeClass({ students: 3, inPairs: true });
  const [alice, bilal] = students as [TestStudent, TestStudent];
  const teacher = await connectTo(server.url, instructor);
  const read = boardOn(teacher, sessionId);
  expect((await read()).tiles).toHaveLength(3);

  const live = await connectTo(server.url, alice);
  const draft = await openOn(live, sessionId, "escalade");
  replaceText(draft.doc, "metriques", "Délai de réponse");
  await draft.flush();
  dataOf(await live.request("submission:create", { draftId: draft.draftId }));
  dataOf(
    await live.request("class:ran", { sessionId, exerciseId: "resilience", passed: 2, total: 5 }),
  );
  dataOf(await live.request("class:hand", { sessionId, raised: true }));
  await eventually(async () => {
    const { delta } = await read();
    expect(delta.tiles).toMatchObject([
      {
        members: [{ name: "Alice Aubert", online: true }],
        exerciseId: "escalade",
        handRaisedAt: expect.any(Number),
        progress: {
          decomposition: { filled: 0, handedIn: false },
          // One slot of sixteen.
          escalade: { filled: 6, handedIn: true },
          resilience: { run: { passed: 2, total: 5 } },
        },
      },
    ]);
  });
  expect((await read()).delta).toMatchObject({ whole: false, tiles: [] });

  await pairStudents(instructor, { sessionId, userIds: [alice.id, bilal.id] });
  const [pair] = await eventually(async () => {
    const { tiles } = await read();
    expect(tiles.map(({ members }) => members.length)).toEqual([2, 1]);
    return tiles;
  });
  expect(pair).toMatchObject({
    handRaisedAt: expect.any(Number),
    progress: { escalade: { filled: 6, handedIn: true } },
  });
  dataOf(await teacher.request("board:lower", { sessionId, teamId: pair!.teamId }));
  await eventually(async () => expect((await read()).tiles[0]!.handRaisedAt).toBeNull());
});

test("no frame to a student holds anything of another team", async () => {
  const { sessionId, instructor, students } = await makeClass({ students: 4, inPairs: true });
  const [alice, bilal, chloe, david] = students as [
    TestStudent,
    TestStudent,
    TestStudent,
    TestStudent,
  ];
  await pairStudents(instructor, { sessionId, userIds: [chloe.id, david.id] });
  const extraHeaders = { cookie: (await loginCookie(chloe)).header };
  const socket = io(server.url, {
    path: LIVE_PATH,
    transports: ["websocket"],
    forceNew: true,
    extraHeaders,
  });
  onTestFinished(() => void socket.disconnect());
  const frames: string[] = [];
  socket.io.engine.on("data", (frame) => frames.push(String(frame)));
  const ask = (name: string, input = {}) => socket.emitWithAck(name, { sessionId, ...input });
  await ask("session:follow");
  await ask("class:read");
  await ask("draft:open", { exerciseId: "escalade" });

  const teacher = await connectTo(server.url, instructor);
  dataOf(await teacher.request("session:supervise", { sessionId }));
  const [first, second] = [await connectTo(server.url, alice), await connectTo(server.url, bilal)];
  const draft = await openOn(first, sessionId, "escalade");
  replaceText(draft.doc, "metriques", "secret");
  await draft.flush();
  const receipt = dataOf(await first.request("submission:create", { draftId: draft.draftId }));
  dataOf(await first.request("class:hand", { sessionId, raised: true }));
  dataOf(await first.request("pair:invite", { sessionId, inviteeId: bilal.id }));
  dataOf(await second.request("pair:answer", { sessionId, inviterId: alice.id, accept: true }));
  await boardOn(teacher, sessionId)();
  const { teamId } = await db().enrollment.findFirstOrThrow({ where: { userId: alice.id } });
  for (const name of ["board:read", "pair:earlier", "board:copy"])
    expect(await ask(name, { teamId, exerciseId: "escalade" })).toMatchObject({
      code: "forbidden",
    });
  await ask("pair:classmates");
  await ask("class:read");
  await addMinutes(instructor, { sessionId, minutes: 5 });
  dataOf(await teacher.request("board:announce", { sessionId, text: "Cinq minutes de plus." }));

  await eventually(() => {
    const pushes = frames.flatMap((frame) => /^2\["([^"]+)"/.exec(frame)?.[1] ?? []);
    expect(new Set(pushes.filter((name) => name !== "draft:head"))).toEqual(
      new Set(["session:status", "class:announced"]),
    );
  });
  const theirs = [
    alice.id,
    bilal.id,
    alice.teamId,
    bilal.teamId,
    teamId,
    draft.draftId,
    receipt.id,
    "Alice",
    "Bilal",
    "secret",
  ];
  expect(theirs.filter((each) => frames.join().includes(each))).toEqual([]);
  expect(frames.join()).toContain("David Diallo");
});

test("what was typed offline during a pairing is kept, for its author and the instructor only", async () => {
  const { sessionId, instructor, students } = await makeClass({ inPairs: true });
  const [alice, bilal] = students as [TestStudent, TestStudent];
  const before = await connectTo(server.url, alice);
  const old = await openOn(before, sessionId, "escalade");
  before.close();
  textOf(old.doc, "metriques").insert(0, "Tapé hors ligne");
  await pairStudents(instructor, { sessionId, userIds: [alice.id, bilal.id] });
  await syncDraft(await connectTo(server.url, alice), old.draftId, old.doc);

  const { teamId } = await db().enrollment.findFirstOrThrow({ where: { userId: alice.id } });
  const earlier = async (who: { id: string }) =>
    dataOf(
      await (
        await connectTo(server.url, who)
      ).request("pair:earlier", { sessionId, teamId, exerciseId: "escalade" }),
    );
  const kept = [
    {
      authors: ["Alice Aubert"],
      editedSince: true,
      answer: { texts: { metriques: "Tapé hors ligne" } },
    },
  ];
  expect(await earlier(alice)).toMatchObject(kept);
  expect(await earlier(instructor)).toMatchObject(kept);
  expect(await earlier(bilal)).toEqual([]);
});

test("an empty or oversized announcement is refused", async () => {
  const { sessionId, instructor } = await makeClass();
  const teacher = await connectTo(server.url, instructor);
  for (const text of [" ", "a".repeat(MAX_ANNOUNCEMENT_LENGTH + 1)])
    expect(await teacher.request("board:announce", { sessionId, text })).toMatchObject({
      code: "invalid",
    });
  expect(await db().announcement.count()).toBe(0);
});
