import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { Refusal } from "@/domain/refusal";
import { closeDatabase, openDatabase } from "../db/open";
import { instance, loadSecret } from "../instance";
import { log } from "../log";
import { refreshWaitingSnapshots } from "../sessions/refresh-waiting-snapshots";
import { settings } from "../settings";
import { reachableAddresses } from "./addresses";
import { SERVICES, type Stop } from "./services";
import { prepareSite } from "./site";

const DRAIN_MS = 10_000;

export interface RunningServer {
  addresses: string[];
  stop(): Promise<void>;
}

async function listen(http: Server, host: string, port: number): Promise<number> {
  // A class connects all at once.
  await once(http.listen({ host, port, backlog: 4096 }), "listening").catch(
    (error: NodeJS.ErrnoException) => {
      const cause =
        error.code === "EADDRINUSE"
          ? `le port ${port} est déjà utilisé. Choisissez-en un autre avec PORT`
          : `impossible d’écouter sur ${host}:${port} (${error.code}). Vérifiez PUPITRE_HOST et PORT`;
      throw new Refusal("conflict", `Démarrage impossible : ${cause}.`);
    },
  );
  return (http.address() as AddressInfo).port;
}

export async function serve(host: string): Promise<RunningServer> {
  const { PORT, PUPITRE_PUBLIC_URL, PUPITRE_LOG_LEVEL } = settings();
  log.level = PUPITRE_LOG_LEVEL;
  // On a roomy machine, V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=80");
  let site: RequestListener = (_, response) => {
    response.writeHead(503, {
      "content-type": "text/plain; charset=utf-8",
      "retry-after": "2",
      refresh: "2",
    });
    response.end("Pupitre démarre…");
  };
  // Longer than a proxy keeps its own connections, so that it never writes to one that is closing.
  const http = createServer({ keepAliveTimeout: 75_000 }, (request, response) =>
    site(request, response),
  );
  // The port first: a second server started by mistake stops before it touches the data.
  const reachable = reachableAddresses(host, await listen(http, host, PORT));
  instance.address = PUPITRE_PUBLIC_URL ?? reachable[0];

  await openDatabase();
  await loadSecret();
  await refreshWaitingSnapshots();
  const stops: Stop[] = [];
  for (const start of SERVICES) stops.unshift(await start(http));
  site = await prepareSite();

  return {
    addresses: PUPITRE_PUBLIC_URL ? [PUPITRE_PUBLIC_URL] : reachable,
    async stop() {
      const drained = new Promise((resolve) => http.close(resolve));
      const sweep = setInterval(() => http.closeIdleConnections(), 50);
      for (const stop of stops) await stop();
      await Promise.race([drained, delay(DRAIN_MS, undefined, { ref: false })]);
      clearInterval(sweep);
      await closeDatabase();
    },
  };
}
