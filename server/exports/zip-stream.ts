import { setImmediate as nextTurn } from "node:timers/promises";
import { Zip, ZipDeflate } from "fflate";

export interface ZipEntry {
  name: string;
  content: Uint8Array;
}

/** Holds one entry at a time, and lets other requests through between two. */
export async function* zipStream(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for await (const { name, content } of entries) {
    const file = new ZipDeflate(name, { level: 3 });
    zip.add(file);
    file.push(content, true);
    yield Buffer.concat(ready.splice(0));
    await nextTurn();
  }
  zip.end();
  yield Buffer.concat(ready);
}
