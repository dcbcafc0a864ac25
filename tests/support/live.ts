import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished, vi } from "vitest";
import * as Y from "yjs";
import { DraftSync } from "@/components/drafts/draft-sync";
import { LiveConnection } from "@/components/live/connection";
import type { ActionResult } from "@/domain/action-result";
import { startLive } from "@/server/live/start-live";
import { loginCookie } from "./factories";

export const eventually = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 15_000, interval: 10 });

export function dataOf<T>(result: ActionResult<T>): T {
  if (!result.ok) throw new Error(`${result.code}: ${result.message}`);
  return result.data;
}

/** The real client. It is closed when the test ends. */
export async function connectTo(url: string, user: { id: string }, headers = {}) {
  const extraHeaders = { cookie: (await loginCookie(user)).header, ...headers };
  const live = new LiveConnection(user.id, url, { extraHeaders });
  onTestFinished(() => live.close());
  await eventually(() => {
    if (live.state.get() === "connecting") throw new Error("still connecting");
  });
  return live;
}

export async function syncDraft(live: LiveConnection, draftId: string, doc = new Y.Doc()) {
  const sync = new DraftSync(live, draftId, doc);
  onTestFinished(() => sync.close());
  await sync.flush();
  return sync;
}

export async function openOn(live: LiveConnection, sessionId: string, exerciseId: string) {
  const { draftId } = dataOf(await live.request("draft:open", { sessionId, exerciseId }));
  return syncDraft(live, draftId);
}

/** The live channel alone, in this process, so that it hears the test's own operations. */
export async function serveLive() {
  const http = createServer();
  const stopLive = startLive(http);
  await once(http.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    async stop() {
      await stopLive();
      http.close();
    },
  };
}
