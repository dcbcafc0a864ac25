import os from "node:os";
import path from "node:path";
import { Readable } from "node:stream";
import { Piscina } from "piscina";
import type { Actor } from "@/domain/accounts";
import { fileName } from "@/domain/exports/file-name";
import type { CopyToRender } from "@/domain/exports/formats";
import type { MarkedCopy } from "@/domain/grading/views";
import { Refusal } from "@/domain/refusal";
import { requireTeacher } from "../access";
import { db } from "../db/client";
import { readMarkedCopies } from "../grades/read-marked-copies";
import { packageRoot } from "../package-root";
import type { Download } from "./download";
import { type Deflated, type ZipEntry, zipStream } from "./zip-stream";

/** Reports stay packed until they reach a worker: reading one takes a millisecond. */
type Task = CopyToRender<Uint8Array>;

const DRAWING_PATIENCE_MS = 20_000;
const THREADS = Math.min(4, os.availableParallelism());

/** One HTML file for each student who could read their marked copy on the site now. */
export async function exportCopies(actor: Actor, sessionId: string): Promise<Download> {
  const { title } = await requireTeacher(actor, sessionId);
  const copies = readMarkedCopies(actor, sessionId);
  const first = await copies.next();
  if (first.done) {
    throw new Refusal(
      "conflict",
      "Aucune copie ne peut encore être remise : déverrouillez tous les corrigés et publiez les notes.",
    );
  }
  const all = async function* (): AsyncGenerator<MarkedCopy> {
    yield first.value;
    yield* copies;
  };
  return {
    name: fileName(`copies ${title}`, "zip"),
    mediaType: "application/zip",
    content: zipStream(rendered(all(), sessionId)),
  };
}

/** In threads of their own, so that another class keeps saving meanwhile. */
async function* rendered(
  copies: AsyncIterable<MarkedCopy>,
  sessionId: string,
): AsyncGenerator<ZipEntry> {
  const filename = path.join(packageRoot(), "dist/copy-worker/copy-worker.js");
  const workers = new Piscina<Task, Deflated>({
    filename,
    minThreads: THREADS,
    maxThreads: THREADS,
    env: {},
    execArgv: [],
  });
  const names = new Set<string>();
  let ended = false;
  // Once a download is cancelled, a late task would start a thread that nothing stops.
  const run = (task: Task, signal?: AbortSignal): Promise<Deflated> =>
    ended ? Promise.reject(new Error("The export has ended")) : workers.run(task, { signal });
  async function render(copy: MarkedCopy): Promise<ZipEntry> {
    const name = uniqueName(copy, names);
    const task = { copy, photos: await photosOf(copy, sessionId), reports: await reportsOf(copy) };
    const file = await run({ ...task, draw: true }, AbortSignal.timeout(DRAWING_PATIENCE_MS))
      // A diagram that stalls or breaks Mermaid still reads as text.
      .catch(() => run({ ...task, draw: false }));
    return { ...file, name };
  }
  try {
    yield* Readable.from(copies).map(render, { concurrency: THREADS });
  } finally {
    ended = true;
    await workers.destroy();
  }
}

/** Hidden checks included: whoever may read their marked copy has passed every exercise's gate. */
async function reportsOf({ exercises }: MarkedCopy): Promise<Task["reports"]> {
  const ids = exercises.flatMap(
    ({ exercise, submissionId }) => (exercise.code && submissionId) ?? [],
  );
  if (ids.length === 0) return new Map();
  const reports = await db().submissionReport.findMany({
    where: { submissionId: { in: ids } },
    select: { submissionId: true, full: true },
  });
  return new Map(reports.map(({ submissionId, full }) => [submissionId, full]));
}

/** A student chooses the ids in an answer: only their own team's photos are taken. */
async function photosOf(
  { student, exercises }: MarkedCopy,
  sessionId: string,
): Promise<Map<string, string>> {
  const ids = exercises.flatMap(({ answer }) => Object.values(answer?.photos ?? {}));
  if (ids.length === 0) return new Map();
  const theirs = { some: { sessionId, userId: student.userId } };
  const uploads = await db().upload.findMany({
    where: { id: { in: ids }, team: { OR: [{ members: theirs }, { formerMembers: theirs }] } },
  });
  return new Map(
    uploads.map(({ id, mediaType, bytes }) => [
      id,
      `data:${mediaType};base64,${Buffer.from(bytes).toString("base64")}`,
    ]),
  );
}

/** With the address, so that namesakes are not sent each other's copy. */
function uniqueName({ student }: MarkedCopy, taken: Set<string>): string {
  const wanted = fileName(`${student.lastName} ${student.firstName} ${student.email}`, "html");
  const name = taken.has(wanted) ? wanted.replace(/html$/, `${taken.size}.html`) : wanted;
  taken.add(name);
  return name;
}
