import { constants, crc32, deflateRawSync } from "node:zlib";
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

/** Part of a file, compressed on its own: one that many files share is compressed once. */
export interface Piece {
  content: Uint8Array;
  bytes: Uint8Array;
}

const LAST_BLOCK = deflateRawSync("");

/** Apart from the archive, so that a worker can do it. Node's zlib is several times quicker than fflate's. */
export function deflatePiece(content: Uint8Array): Piece {
  // A flush ends on a whole byte and leaves the stream open, so another piece can follow.
  const bytes = deflateRawSync(content, { level: 3, finishFlush: constants.Z_SYNC_FLUSH });
  return { content, bytes };
}

export function joinPieces(pieces: Piece[]): Deflated {
  return {
    bytes: new Uint8Array(Buffer.concat([...pieces.map(({ bytes }) => bytes), LAST_BLOCK])),
    crc: pieces.reduce((crc, { content }) => crc32(content, crc), 0),
    size: pieces.reduce((size, { content }) => size + content.length, 0),
  };
}

export function deflate(content: Uint8Array): Deflated {
  return joinPieces([deflatePiece(content)]);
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
