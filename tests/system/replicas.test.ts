import fs from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import type { DraftSync } from "@/components/drafts/draft-sync";
import { replaceText, textOf } from "@/domain/drafts/document";
import type { StudentStatus } from "@/domain/student-status";
import { startScratchPostgres } from "@/scripts/scratch-postgres";
import { db } from "@/server/db/client";
import { closeDatabase } from "@/server/db/open";
import { readTeamAnswer } from "@/server/drafts/read-team-answer";
import { callAction } from "../access/call";
import { attachDatabase } from "../support/database";
import { loginCookie, makeClass, makeSubmission } from "../support/factories";
import { connectTo, dataOf, openOn } from "../support/live";
import { HAS_POSTGRES } from "@/scripts/programs.js";
import { spawnPupitre, startServer } from "../support/server";

const SOLUTION = fs.readFileSync(
  "content/architecture-multi-agents/resilience/private/solution.ts",
  "utf8",
);
const FIELD = "a-justification";
const soon = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 40_000, interval: 50 });
const textIn = (draft: DraftSync) => textOf(draft.doc, FIELD).toJSON();

test.runIf(HAS_POSTGRES)(
  "two replicas and a worker serve one class through the loss of each, and of the database",
  { timeout: 240_000 },
  async () => {
    const postgres = await startScratchPostgres();
    const env = { DATABASE_URL: postgres.url };
    const [east, worker] = await Promise.all([startServer(env), spawnPupitre(["worker"], env)]);
    const west = await startServer(env);
    onTestFinished(async () => {
      await Promise.all([east.remove(), west.remove(), worker.kill(), closeDatabase()]);
      postgres.remove();
    });

    const { sessionId, instructor, students } = await makeClass({ paired: true, students: 14 });
    const [alice, bilal] = [
      await connectTo(east.localUrl, students[0]!),
      await connectTo(west.localUrl, students[1]!),
    ];
    const [hers, his] = await Promise.all([
      openOn(alice, sessionId, "decomposition"),
      openOn(bilal, sessionId, "decomposition"),
    ]);
    const words: string[] = [];
    function type(draft: DraftSync, word: string) {
      words.push(word);
      textOf(draft.doc, FIELD).insert(0, `${word} `);
    }
    async function expectEveryWordEverywhere() {
      await soon(async () => {
        const stored =
          (await readTeamAnswer(students[0]!.teamId, "decomposition"))?.texts[FIELD] ?? "";
        expect(stored.trim().split(" ").sort()).toEqual(words.toSorted());
        expect([textIn(hers), textIn(his), hers.state.get(), his.state.get()]).toEqual([
          stored,
          stored,
          "saved",
          "saved",
        ]);
      });
    }

    // The long word is too large for a notification.
    for (let n = 0; n < 10; n++) {
      type(hers, `a${n}`);
      type(his, n === 5 ? "b".repeat(9000) : `b${n}`);
      await Promise.all([hers.flush(), his.flush()]);
    }
    await expectEveryWordEverywhere();

    const teacher = await connectTo(east.localUrl, instructor);
    await soon(async () => {
      const { tiles } = dataOf(await teacher.request("board:read", { sessionId }));
      const pair = tiles.find(({ teamId }) => teamId === students[0]!.teamId);
      expect(pair?.members.map(({ online }) => online)).toEqual([true, true]);
    });

    type(his, "acknowledged");
    expect(await his.flush()).toBe(true);
    await west.kill();
    type(his, "replica-down");
    type(hers, "meanwhile");
    await west.restart();
    await expectEveryWordEverywhere();

    // The worker dies mid-burst, and every job left is made to look like one that it held.
    await Promise.all(
      students.slice(2).map(async (student, index) => {
        const live = await connectTo(index % 2 ? east.localUrl : west.localUrl, student);
        const draft = await openOn(live, sessionId, "resilience");
        replaceText(draft.doc, "code", `${SOLUTION}\n// ${index}`);
        await draft.flush();
        const submit = () => live.request("submission:create", { draftId: draft.draftId });
        const [first, again] = await Promise.all([submit(), submit()]);
        expect(dataOf(again).id).toBe(dataOf(first).id);
      }),
    );
    await worker.kill();
    await db()
      .$executeRaw`UPDATE graphile_worker._private_jobs SET locked_at = now(), locked_by = 'dead worker'`;
    await soon(async () =>
      expect(await db().submission.count({ where: { checkState: "done" } })).toBe(12),
    );

    for (const round of [1, 2]) {
      type(hers, `before-crash-${round}`);
      expect(await hers.flush()).toBe(true);
      postgres.crash();
      type(hers, `database-down-${round}`);
      expect(await hers.flush()).toBe(false);
      expect((await fetch(`${east.localUrl}/api/health`)).status).toBe(503);
      postgres.start();
      await expectEveryWordEverywhere();
    }

    const code = await openOn(alice, sessionId, "resilience");
    replaceText(code.doc, "code", SOLUTION);
    await code.flush();
    let status = dataOf(await bilal.request("session:follow", { sessionId })) as StudentStatus;
    bilal.on("session:status", (news) => (status = news.status));
    const { header } = await loginCookie(instructor);
    for (const step of ["closeSessionAction", "holdRestitutionAction", "unlockCorrigesAction"]) {
      expect(
        (await callAction(east.localUrl, step, header, { sessionId, unlocked: true })).text,
      ).toContain('"ok":true');
    }
    await soon(() => expect(status.unlocked).toHaveLength(3));
    await soon(async () => {
      const copies = await db().submission.findMany({
        where: { teamId: students[0]!.teamId },
        orderBy: { exerciseId: "asc" },
      });
      expect(copies).toMatchObject([
        { kind: "automatic" },
        { kind: "automatic", checkState: "done" },
      ]);
    });
    expect(await db().submission.count()).toBe(14);
    expect(await Promise.all([east.kill("SIGTERM"), west.kill("SIGTERM")])).toEqual([0, 0]);
  },
);

test.runIf(HAS_POSTGRES)(
  "a worker grades by itself what an absent replica left pending",
  async () => {
    const postgres = await startScratchPostgres();
    const env = { DATABASE_URL: postgres.url };
    const worker = await spawnPupitre(["worker"], env);
    onTestFinished(async () => {
      await Promise.all([worker.kill(), closeDatabase()]);
      postgres.remove();
    });
    await attachDatabase(env);
    const { students } = await makeClass();
    const { id } = await makeSubmission(
      students[0]!,
      "resilience",
      { texts: { code: SOLUTION } },
      { checkState: "pending", createdAt: new Date(0) },
    );
    await soon(async () =>
      expect((await db().submission.findUnique({ where: { id } }))?.criteriaJson).toContain(
        '"score":5',
      ),
    );
    expect(await worker.kill("SIGTERM")).toBe(0);
  },
);
