import { db } from "../db/client";
import { repeat, type Repeating } from "../repeat";
import { callers, dismiss } from "./caller";
import { announceHeads } from "./draft-heads";

const RECHECK_MS = 3000;

/** Makes up for events that were lost, with two queries for the whole process. */
export function startRechecks(): Repeating {
  return repeat("live recheck", RECHECK_MS, async () => {
    await dismissStaleLogins();
    await announceHeads();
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
