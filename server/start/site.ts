import { createServer, type RequestListener } from "node:http";
import path from "node:path";
import next from "next";
import sirv from "sirv";
import { instance } from "../instance";
import { log } from "../log";
import { packageRoot } from "../package-root";
import { admit } from "./guard";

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
  const bundles = sirv(path.join(packageRoot(), "dist/bundles"), {
    gzip: true,
    immutable: true,
    maxAge: 31_536_000,
  });

  return (request, response) => {
    if (!admit(request, response)) return;
    if (request.url?.startsWith("/bundles/")) {
      request.url = request.url.slice("/bundles".length);
      return bundles(request, response);
    }
    pages(request, response).catch((err: unknown) => {
      log.error({ err }, "request failed");
      response.destroy();
    });
  };
}
