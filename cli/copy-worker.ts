// The thread that turns marked copies into files. It lives here because it needs both components/
// and server/, and outside the site's build because Next's server code cannot render client components.
import fs from "node:fs";
import { type Fragment, standAloneCopy } from "@/components/exports/stand-alone-copy";
import type { CopyToRender } from "@/domain/exports/formats";
import { unpackReport } from "@/server/checks/packed-report";
import { type Deflated, deflatePiece, joinPieces, type Piece } from "@/server/exports/zip-stream";
import { lowerThreadPriority } from "@/server/thread-priority";

lowerThreadPriority();

const css = fs.readFileSync(new URL("site.css", import.meta.url), "utf8");

/** Styles, statements and corrigés are most of each file. */
const sharedPieces = new Map<string, Piece>();

function pieceOf({ html, shared }: Fragment): Piece {
  if (!shared) return deflatePiece(Buffer.from(html));
  const piece = sharedPieces.get(html) ?? deflatePiece(Buffer.from(html));
  sharedPieces.set(html, piece);
  return piece;
}

export default async function render(task: CopyToRender<Uint8Array>): Promise<Deflated> {
  const reports = new Map([...task.reports].map(([id, packed]) => [id, unpackReport(packed)]));
  return joinPieces((await standAloneCopy({ ...task, reports }, css)).map(pieceOf));
}
