// The thread that turns marked copies into files. It lives here because it needs both components/
// and server/, and outside the site's build because Next's server code cannot render client components.
import fs from "node:fs";
import { standAloneCopy } from "@/components/exports/stand-alone-copy";
import type { CopyToRender } from "@/domain/exports/formats";
import { unpackReport } from "@/server/checks/packed-report";
import { deflate, type Deflated } from "@/server/exports/zip-stream";
import { lowerThreadPriority } from "@/server/thread-priority";

lowerThreadPriority();

const css = fs.readFileSync(new URL("site.css", import.meta.url), "utf8");

export default async function render(task: CopyToRender<Uint8Array>): Promise<Deflated> {
  const reports = new Map([...task.reports].map(([id, packed]) => [id, unpackReport(packed)]));
  return deflate(Buffer.from(await standAloneCopy({ ...task, reports }, css)));
}
