import type { Page } from "@playwright/test";

/** Keeps every byte that reaches this page: documents, payloads, scripts and socket frames. */
export function recordTraffic(page: Page) {
  const received: Promise<string>[] = [];
  page.context().on("requestfinished", (request) => {
    // A body is gone once its page has been left.
    received.push(
      request
        .response()
        .then((response) => response?.text() ?? "")
        .catch(() => ""),
    );
  });
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => received.push(Promise.resolve(String(payload)))),
  );
  /** What came since the last call. Monaco's megabytes are left to the test of static files. */
  return async () =>
    (await Promise.all(received.splice(0))).filter((text) => text.length < 1_000_000).join("\n");
}
