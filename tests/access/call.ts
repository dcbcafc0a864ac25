import { io } from "socket.io-client";
import { LIVE_PATH } from "@/domain/live/protocol";
import { builtActions } from "./entries";

export interface Reply {
  /** "in" covers a success and any refusal that is not about who is asking. */
  verdict: "in" | "refused" | "invalid" | "broken";
  /** Every byte that came back. */
  text: string;
}

const VERDICTS: Record<string, Reply["verdict"]> = {
  unauthenticated: "refused",
  forbidden: "refused",
  invalid: "invalid",
  failed: "broken",
};

function judge(text: string): Reply {
  const code = /"ok":false,"code":"(\w+)"/.exec(text)?.[1];
  if (!code) return { text, verdict: text.includes('"ok":true') ? "in" : "broken" };
  return { text, verdict: VERDICTS[code] ?? "in" };
}

async function callPage(url: string, cookie: string): Promise<Reply> {
  const html = await fetch(url, { headers: { cookie }, redirect: "manual" });
  // What a link click fetches: the page's data with no HTML around it.
  const payload = await fetch(url, { headers: { cookie, rsc: "1" } });
  const text = `${html.headers.get("location")} ${await html.text()} ${await payload.text()}`;
  if (html.status >= 500 || /E\{\\?"digest\\?":\\?"\d/.test(text))
    return { text, verdict: "broken" };
  const refused =
    html.status === 404 || /NEXT_HTTP_ERROR_FALLBACK;404|NEXT_REDIRECT;\w+;\/connexion/.test(text);
  return { text, verdict: refused ? "refused" : "in" };
}

async function callHandler(
  method: string,
  url: string,
  cookie: string,
  init: RequestInit,
): Promise<Reply> {
  const headers = new Headers(init.headers);
  headers.set("cookie", cookie);
  const response = await fetch(url, { ...init, method, headers, redirect: "manual" });
  const text = await response.text();
  return response.status < 400 ? { text, verdict: "in" } : judge(text);
}

const actions = builtActions();

/** As React does it: a FormData, or the bytes of one file, travel beside the JSON. */
function encodeArgument(input: unknown): string | FormData {
  const parts = new FormData();
  const json = JSON.stringify([input], (_, value: unknown) => {
    if (value instanceof FormData) {
      for (const [key, entry] of value) parts.append(`_1_${key}`, entry);
      return "$K1";
    }
    if (!(value instanceof Uint8Array)) return value;
    parts.append("1", new Blob([new Uint8Array(value)]));
    return "$o1";
  });
  if ([...parts].length === 0) return json;
  parts.append("0", json);
  return parts;
}

export async function callAction(
  origin: string,
  name: string,
  cookie: string,
  input: unknown,
): Promise<Reply> {
  const { id, page } = actions.get(name)!;
  const response = await fetch(origin + page, {
    method: "POST",
    headers: { cookie, origin, "next-action": id },
    body: encodeArgument(input),
  });
  return judge(await response.text());
}

async function callSocket(
  origin: string,
  event: string,
  cookie: string,
  input: unknown,
): Promise<Reply> {
  const socket = io(origin, {
    path: LIVE_PATH,
    transports: ["websocket"],
    reconnection: false,
    forceNew: true,
    extraHeaders: { cookie, origin },
  });
  const frames: unknown[] = [];
  socket.onAny((...frame) => frames.push(frame));
  try {
    const failure = await new Promise<Error | void>((resolve) =>
      socket.once("connect", resolve).once("connect_error", resolve),
    );
    if (failure) return { text: failure.message, verdict: cookie ? "broken" : "refused" };
    const reply = judge(JSON.stringify(await socket.timeout(10_000).emitWithAck(event, input)));
    return { ...reply, text: reply.text + JSON.stringify(frames) };
  } finally {
    socket.close();
  }
}

/** Reaches one entry of the matrix over the network, as a browser would. */
export function call(
  origin: string,
  entry: string,
  cookie: string,
  sessionId: string,
  request: unknown,
) {
  const [kind, name] = entry.split(" ") as [string, string];
  if (kind === "action") return callAction(origin, name, cookie, request ?? { sessionId });
  if (kind === "socket") return callSocket(origin, name, cookie, request ?? { sessionId });
  const { path = name.replace("[id]", sessionId), ...init } = (
    typeof request === "string" ? { path: request } : (request ?? {})
  ) as RequestInit & { path?: string };
  return kind === "page"
    ? callPage(origin + path, cookie)
    : callHandler(kind, origin + path, cookie, init);
}
