import type { Pushes } from "@/domain/live/protocol";
import { db } from "../db/client";
import { callers } from "./caller";
import { channel, rooms } from "./channel";

/** By draft, the last update that this process has told its own connections of. */
const told = new Map<string, number>();

export function noteRelayed(draftId: string, seq: number): void {
  told.set(draftId, seq);
}

/** A browser notices a gap by itself, but not that the last update never came. */
export async function announceHeads(): Promise<void> {
  const ids = new Set([...callers].flatMap(({ drafts }) => [...drafts.keys()]));
  for (const draftId of told.keys()) if (!ids.has(draftId)) told.delete(draftId);
  if (ids.size === 0) return;
  const drafts = await db().draft.findMany({
    where: { id: { in: [...ids] } },
    select: { id: true, lastSeq: true },
  });
  for (const { id: draftId, lastSeq: seq } of drafts) {
    if (told.get(draftId) === seq) continue;
    told.set(draftId, seq);
    const head: Pushes["draft:head"] = { draftId, seq };
    channel.io?.local.to(rooms.draft(draftId)).emit("draft:head", head);
  }
}
