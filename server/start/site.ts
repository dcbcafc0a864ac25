import { createServer, type RequestListener } from "node:http";
import path from "node:path";
import next from "next";
import sirv from "sirv";
import { instance } from "../instance";
import { log } from "../log";
import { packageRoot } from "../package-root";
import { admit } from "./guard";

/** Named after their contents and compressed by the build. */
const STATIC_FOLDERS = { "/bundles": "dist/bundles", "/_next/static": ".next/static" };

export async function prepareSite(): Promise<RequestListener> {
  // Next and next-auth read these when they load.
  Object.assign(process.env, {
    NODE_ENV: "production",
    NEXT_TELEMETRY_DISABLED: "1",
    NEXTAUTH_URL: instance.address,
  });
  // Next would close the WebSockets of any server that it is given: it gets one that never listens.
  const app = next({ dir: packageRoot(), dev: false, quiet: true, httpServer: createServer() });
  await app.prepare();
  const pages = app.getRequestHandler();
  const statics = Object.entries(STATIC_FOLDERS).map(([prefix, folder]) => ({
    prefix,
    send: sirv(path.join(packageRoot(), folder), {
      gzip: true,
      immutable: true,
      maxAge: 31_536_000,
    }),
  }));

  return (request, response) => {
    if (!admit(request, response)) return;
    const files = statics.find(({ prefix }) => request.url?.startsWith(`${prefix}/`));
    if (files) {
      request.url = request.url?.slice(files.prefix.length);
      return files.send(request, response);
    }
    pages(request, response).catch((err: unknown) => {
      log.error({ err }, "request failed");
      response.destroy();
    });
  };
}
