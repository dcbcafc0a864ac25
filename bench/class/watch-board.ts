import { setTimeout as delay } from "node:timers/promises";
import type { InputOf } from "@/domain/live/protocol";
import type { Person } from "./student";
import { type Run, TimedConnection } from "./timed-connection";

const POLL_MS = 500;

/** The instructor's board, as its page follows it. It goes on until the process ends. */
export async function watchBoard(run: Run, { id, cookie }: Omit<Person, "teamId">): Promise<void> {
  const { sessionId } = run;
  const live = new TimedConnection(run, id, cookie);
  live.keepAsking("session:supervise", { sessionId }, () => {});
  await live.firstAttempt;
  let cursor: InputOf<"board:read">["cursor"];
  for (;;) {
    const dueAt = performance.now();
    const reply = await live.request("board:read", { sessionId, cursor });
    if (reply.ok) {
      cursor = reply.data.cursor;
      run.measures.record("board", dueAt);
    }
    await delay(POLL_MS);
  }
}
