import { Readable } from "node:stream";
import type { Download } from "@/server/exports/download";

export function downloadResponse({ name, mediaType, content }: Download): Response {
  const body = Readable.toWeb(Readable.from(content, { objectMode: false }), {
    strategy: { highWaterMark: 4 },
  });
  return new Response(body as ReadableStream, {
    headers: { "content-type": mediaType, "content-disposition": `attachment; filename="${name}"` },
  });
}
