import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { CLASSROOM_HOST } from "./server";

/** A relay in front of the server that keeps every byte sent back: documents, payloads, scripts and socket frames. */
export async function recordTraffic(port: number) {
  const streams: Buffer[][] = [];
  function record(source: NodeJS.ReadableStream) {
    const chunks: Buffer[] = [];
    streams.push(chunks);
    source.on("data", (chunk: Buffer) => chunks.push(chunk));
  }

  const relay = http.createServer((request, response) => {
    const headers = { ...request.headers, "accept-encoding": "identity" };
    const forwarded = http.request(
      { host: "127.0.0.1", port, path: request.url, method: request.method, headers },
      (reply) => {
        // Monaco's megabytes are left to the test of static files.
        if (!request.url?.startsWith("/bundles/")) record(reply);
        reply.pipe(response.writeHead(reply.statusCode!, reply.headers));
      },
    );
    request.pipe(forwarded.on("error", () => response.destroy()));
  });
  relay.on("upgrade", (request, socket) => {
    const server = net.connect(port, "127.0.0.1");
    const lines = Object.entries(request.headers).map(
      ([name, value]) => `${name}: ${String(value)}`,
    );
    server.write([`GET ${request.url} HTTP/1.1`, ...lines, "", ""].join("\r\n"));
    record(server);
    socket
      .on("error", () => server.destroy())
      .pipe(server)
      .on("error", () => socket.destroy())
      .pipe(socket);
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");

  return {
    url: `http://${CLASSROOM_HOST}:${(relay.address() as net.AddressInfo).port}`,
    /** What came since the last call. */
    received: () => streams.map((chunks) => Buffer.concat(chunks.splice(0)).toString()).join("\n"),
  };
}
