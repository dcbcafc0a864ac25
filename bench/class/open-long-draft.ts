import * as Y from "yjs";
import { DraftSync } from "@/components/drafts/draft-sync";
import { LiveConnection } from "@/components/live/connection";
import { CODE_KEY } from "@/domain/answers/answer";
import { textOf } from "@/domain/drafts/document";
import { COMPACT_EVERY } from "@/server/drafts/compact-draft";
import { findDraftId } from "@/server/drafts/read-team-answer";
import type { TestServer } from "@/tests/support/server";
import { makePeople } from "./make-people";
import type { Figures } from "./play-class";
import { CODE_EXERCISE, type Person } from "./student";

/** Two people who each type five keys a second, for a third of 90 minutes. */
const KEYSTROKES = 2 * 5 * 30 * 60;
/** One short of a compaction: the longest log that an opening can meet. */
const SAVES = 2 * COMPACT_EVERY - 1;
const KEYSTROKES_IN_ONE_PLACE = 20;
const OPENINGS = 15;

/** Times the opening of a new draft and of one with 90 minutes of edits, on a server just started, then warm. */
export async function openLongDraft(server: TestServer): Promise<Figures> {
  const [writer, , newcomer, , firstComer] = (await makePeople(6)).students as [
    Person,
    Person,
    Person,
    Person,
    Person,
  ];
  const { sync } = await open(server, writer);
  const text = textOf(sync.doc, CODE_KEY);
  let caret = 0;
  for (let key = 1; key <= KEYSTROKES; key++) {
    if (key % KEYSTROKES_IN_ONE_PLACE === 0) caret = Math.floor(Math.random() * text.length);
    if (caret > 0 && Math.random() < 0.25) text.delete(--caret, 1);
    else text.insert(caret++, "e");
    if (Math.floor((key * SAVES) / KEYSTROKES) > Math.floor(((key - 1) * SAVES) / KEYSTROKES))
      await sync.flush();
  }

  await server.restart();
  await time(server, firstComer);
  const [fresh, long] = [await time(server, newcomer), await time(server, writer)];
  return {
    keystrokes: KEYSTROKES,
    newDraftColdMs: fresh.cold,
    longDraftColdMs: long.cold,
    newDraftWarmMs: fresh.warm,
    longDraftWarmMs: long.warm,
    longDraftKb: Math.round(Y.encodeStateAsUpdate(sync.doc).length / 1000),
  };
}

async function time(server: TestServer, person: Person): Promise<{ cold?: number; warm?: number }> {
  const delays: number[] = [];
  for (let opening = 0; opening < OPENINGS; opening++) {
    const { live, ms } = await open(server, person);
    delays.push(Math.round(ms * 10) / 10);
    live.close();
  }
  return { cold: delays[0], warm: delays.toSorted((a, b) => a - b)[Math.floor(OPENINGS / 2)] };
}

async function open(
  server: TestServer,
  { id, teamId, cookie }: Person,
): Promise<{ live: LiveConnection; sync: DraftSync; ms: number }> {
  const draftId = (await findDraftId(teamId, CODE_EXERCISE)) ?? "";
  const live = new LiveConnection(id, server.localUrl, { extraHeaders: { cookie } });
  await live.firstAttempt;
  const startedAt = performance.now();
  const sync = new DraftSync(live, draftId, new Y.Doc());
  if (!(await sync.flush())) throw new Error("The draft did not open.");
  return { live, sync, ms: performance.now() - startedAt };
}
