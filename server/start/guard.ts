import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { isHttps } from "../instance";
import { settings } from "../settings";
import { CLIENT_ADDRESS_HEADER, REQUEST_PATH_HEADER } from "./headers";

export const MAX_BODY_BYTES = 10 * 1024 * 1024;

function contentSecurityPolicy(nonce: string): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}' 'wasm-unsafe-eval'`,
    // Monaco and Mermaid write inline styles.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
    "form-action 'self'",
  ].join("; ");
}

/** A browser names the page behind each write and each WebSocket; other clients have no cookies to abuse. */
export function isCrossSite({ headers }: IncomingMessage): boolean {
  if (!headers.origin) return (headers["sec-fetch-site"] ?? "same-origin") !== "same-origin";
  const publicAddress = settings().PUPITRE_PUBLIC_URL;
  return headers.origin !== (publicAddress ?? `http://${headers.host}`);
}

/** Only a proxy on this machine is believed about who it speaks for. */
function clientAddress({ socket, headers }: IncomingMessage): string {
  const peer = socket.remoteAddress ?? "";
  const forwarded =
    /^(::1|(::ffff:)?127\..*)$/.test(peer) &&
    String(headers["x-forwarded-for"] ?? "")
      .split(",")
      .at(-1);
  return forwarded || peer;
}

function refuse(response: ServerResponse, status: number, code: string, message: string): false {
  response.writeHead(status, { "content-type": "application/json; charset=utf-8" });
  response.end(JSON.stringify({ ok: false, code, message }));
  return false;
}

/** Runs before every request. False means that it has answered, with a refusal or a redirect. */
export function admit(request: IncomingMessage, response: ServerResponse): boolean {
  const { headers, method, url = "/" } = request;
  const policy = contentSecurityPolicy(randomBytes(16).toString("base64"));
  response.setHeader("content-security-policy", policy);
  response.setHeader("x-content-type-options", "nosniff");
  response.setHeader("referrer-policy", "same-origin");
  if (isHttps()) response.setHeader("strict-transport-security", "max-age=31536000");

  if (method !== "GET" && method !== "HEAD") {
    if (isCrossSite(request))
      return refuse(response, 403, "forbidden", "Requête refusée : elle vient d’un autre site.");
    if (Number(headers["content-length"]) > MAX_BODY_BYTES) {
      return refuse(response, 413, "too_large", "Envoi refusé : il dépasse 10 Mo.");
    }
  }

  const publicAddress = settings().PUPITRE_PUBLIC_URL;
  const host = publicAddress ? new URL(publicAddress).host : headers.host;
  // Cookies and single sign-on know one origin. A proxy may rewrite Host, and then says that it is one.
  const direct = !headers["x-forwarded-for"] && headers.accept?.includes("text/html");
  if (publicAddress && direct && headers.host !== host && url.startsWith("/")) {
    response.writeHead(307, { location: publicAddress + url }).end();
    return false;
  }

  // Next reads the nonce from the request, and compares an action's origin with the forwarded host.
  headers["content-security-policy"] = policy;
  headers["x-forwarded-host"] = host;
  headers["x-forwarded-proto"] = isHttps() ? "https" : "http";
  headers[CLIENT_ADDRESS_HEADER] = clientAddress(request);
  headers[REQUEST_PATH_HEADER] = url.replace(/[?&]_rsc(=[^&]*)?$/, "");
  return true;
}
