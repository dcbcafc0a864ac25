import { crc32, deflateRawSync } from "node:zlib";
import { Zip, type ZipInputFile } from "fflate";
import { Refusal } from "@/domain/refusal";

export interface Deflated {
  bytes: Uint8Array<ArrayBuffer>;
  crc: number;
  size: number;
}

export interface ZipEntry extends Deflated {
  name: string;
}

const DEFLATE = 8;
/** Past 4 GiB a plain ZIP's offsets wrap around, silently. */
export const MAX_ZIP_BYTES = 4_000_000_000;

/** Apart from the archive, so that a worker can do it. Node's zlib is several times quicker than fflate's. */
export function deflate(content: Uint8Array): Deflated {
  const bytes = new Uint8Array(deflateRawSync(content, { level: 3 }));
  return { bytes, crc: crc32(content), size: content.length };
}

/** Holds one entry at a time. */
export async function* zipStream(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  let written = 0;
  for await (const { name, bytes, crc, size } of entries) {
    written += bytes.length;
    if (written > MAX_ZIP_BYTES) throw new Refusal("too_large", "Cette archive dépasse 4 Go.");
    const file: ZipInputFile = { filename: name, compression: DEFLATE, crc, size };
    zip.add(file);
    file.ondata?.(null, bytes, true);
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}
