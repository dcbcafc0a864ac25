import fs from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fromBase64, toBase64 } from "lib0/buffer";
import * as Y from "yjs";
import { LiveConnection } from "@/components/live/connection";
import type { ActionResult } from "@/domain/action-result";
import { textOf } from "@/domain/drafts/document";
import { freePort } from "@/scripts/free-port";
import { db } from "@/server/db/client";
import { closeDatabase } from "@/server/db/open";
import { attachDatabase, scratchFolder } from "./database";
import { loginCookie, makeClass } from "./factories";
import { spawnPupitre } from "./server";

const SUBMIT_AT_SAVE = 3;

interface Writer {
  userId: string;
  cookie: string;
  /** What the server has acknowledged, over all rounds. */
  lines: string[];
  receipts: string[];
}

function must<T>(result: ActionResult<T>): T {
  if (!result.ok) throw new Error(result.message);
  return result.data;
}

/** Starts from an empty document, so that no resending can hide a loss. */
async function reopen(url: string, sessionId: string, writer: Writer) {
  const live = new LiveConnection(writer.userId, url, { extraHeaders: { cookie: writer.cookie } });
  await live.firstAttempt;
  const doc = new Y.Doc();
  const { draftId } = must(
    await live.request("draft:open", { sessionId, exerciseId: "resilience" }),
  );
  const stateVector = toBase64(Y.encodeStateVector(doc));
  const { update } = must(
    await live.request("draft:sync", { draftId, stateVector, clientId: doc.clientID }),
  );
  Y.applyUpdate(doc, fromBase64(update));

  const copies = must(await live.request("submission:list", { sessionId }));
  const held = new Set([
    ...textOf(doc, "code").toJSON().split("\n"),
    ...copies.map(({ id }) => id),
  ]);
  const lost = [...writer.lines, ...writer.receipts].filter((each) => !held.has(each));
  return { live, doc, draftId, writer, lost };
}

async function writeUntilCut(
  { live, doc, draftId, writer }: Awaited<ReturnType<typeof reopen>>,
  round: number,
) {
  let update = "";
  doc.on("update", (bytes) => (update = toBase64(bytes)));
  for (let count = 0; ; count++) {
    const line = `// ${round}.${count}`;
    textOf(doc, "code").insert(0, `${line}\n`);
    if (!(await live.request("draft:save", { draftId, update })).ok) return;
    writer.lines.push(line);
    if (count !== SUBMIT_AT_SAVE) continue;
    const receipt = await live.request("submission:create", { draftId });
    if (receipt.ok) writer.receipts.push(receipt.data.id);
  }
}

/** Kills a server of its own again and again, while students save and submit as fast as it answers. */
export async function playCrashRounds({
  rounds,
  students: count,
}: {
  rounds: number;
  students: number;
}) {
  const env = { PORT: String(await freePort()), PUPITRE_DATA_DIR: scratchFolder() };
  await attachDatabase(env);
  const { sessionId, students } = await makeClass({ students: count });
  const writers: Writer[] = [];
  for (const student of students) {
    writers.push({
      userId: student.id,
      cookie: (await loginCookie(student)).header,
      lines: [],
      receipts: [],
    });
  }
  // The server gets a copy that no other process has open, so that each start recovers from the log.
  const file = path.join(env.PUPITRE_DATA_DIR, "served.db");
  await db().$executeRaw`VACUUM INTO ${file}`;
  await closeDatabase();
  const served = { ...env, DATABASE_URL: `file:${file}` };

  const lost = new Set<string>();
  try {
    for (let round = 0; round <= rounds; round++) {
      const server = await spawnPupitre(["start"], served);
      const url = `http://127.0.0.1:${env.PORT}`;
      let writing: Promise<void>[] = [];
      let opened: Awaited<ReturnType<typeof reopen>>[] = [];
      try {
        opened = await Promise.all(writers.map((writer) => reopen(url, sessionId, writer)));
        for (const each of opened)
          for (const item of each.lost) lost.add(`${each.writer.userId} ${item}`);
        if (round === rounds) break;
        writing = opened.map((each) => writeUntilCut(each, round));
        const started = () =>
          writers.some(({ lines }) => lines.includes(`// ${round}.${SUBMIT_AT_SAVE + 1}`));
        for (let waited = 0; !started() && waited < 10_000; waited += 10) await delay(10);
        await delay((round * 137) % 400);
      } finally {
        await server.kill("SIGKILL");
        await Promise.all(writing);
        for (const { live } of opened) live.close();
      }
    }
    await attachDatabase(served);
    const [check] = await db().$queryRaw<{ integrity_check: string }[]>`PRAGMA integrity_check`;
    return {
      rounds,
      acknowledgedSaves: writers.flatMap(({ lines }) => lines).length,
      acknowledgedSubmissions: writers.flatMap(({ receipts }) => receipts).length,
      lost: [...lost],
      integrity: check?.integrity_check,
    };
  } finally {
    await closeDatabase();
    fs.rmSync(env.PUPITRE_DATA_DIR, { recursive: true });
  }
}
