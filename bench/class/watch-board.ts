import { type Run, TimedConnection } from "./timed-connection";

export async function watchBoard(
  run: Run,
  { id, cookie }: { id: string; cookie: string },
): Promise<void> {
  const live = new TimedConnection(run, id, cookie);
  live.keepAsking("session:supervise", { sessionId: run.sessionId }, () => {});
}
