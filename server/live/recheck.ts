import type { Pushes } from "@/domain/live/protocol";
import { db } from "../db/client";
import { repeat, type Repeating } from "../repeat";
import { callers, dismiss } from "./caller";
import { channel, rooms } from "./channel";

const RECHECK_MS = 3000;

/** Makes up for events that were lost, with two queries for the whole process. */
export function startRechecks(): Repeating {
  let heads = new Map<string, number>();
  return repeat("live recheck", RECHECK_MS, async () => {
    await dismissStaleLogins();
    heads = await announceHeads(heads);
  });
}

async function dismissStaleLogins(): Promise<void> {
  const connected = [...callers];
  if (connected.length === 0) return;
  const users = await db().user.findMany({
    where: { id: { in: connected.map(({ actor }) => actor.id) }, disabledAt: null },
    select: { id: true, role: true, loginEpoch: true },
  });
  const byId = new Map(users.map((user) => [user.id, user]));
  for (const caller of connected) {
    const { actor, login } = caller;
    const user = byId.get(actor.id);
    const holds = user?.role === actor.role && user.loginEpoch === login.epoch;
    if (!holds || login.expiresAt <= Date.now()) dismiss(caller);
  }
}

/** A browser notices a gap by itself, but not that the last update never came. */
async function announceHeads(announced: Map<string, number>): Promise<Map<string, number>> {
  const ids = new Set([...callers].flatMap(({ drafts }) => [...drafts.keys()]));
  if (ids.size === 0) return new Map();
  const drafts = await db().draft.findMany({
    where: { id: { in: [...ids] } },
    select: { id: true, lastSeq: true },
  });
  for (const { id: draftId, lastSeq: seq } of drafts) {
    if (announced.get(draftId) === seq) continue;
    const head: Pushes["draft:head"] = { draftId, seq };
    channel.io?.local.to(rooms.draft(draftId)).emit("draft:head", head);
  }
  return new Map(drafts.map(({ id, lastSeq }) => [id, lastSeq]));
}
