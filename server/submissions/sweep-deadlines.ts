import { setImmediate as yieldToRequests } from "node:timers/promises";
import { LESSON_ID } from "@/domain/drafts/starter";
import { GRACE_MS, teamDeadline } from "@/domain/phases";
import { db } from "../db/client";
import { events } from "../events";
import { log } from "../log";
import { repeat } from "../repeat";
import { publicExerciseOf } from "../sessions/snapshot";
import { settleDraft } from "./settle-draft";

const SWEEP_MS = 500;

/** What is due is read from the database each time, so a server that was down misses nothing. */
export async function sweepDeadlines(now = new Date()): Promise<void> {
  const past = new Date(+now - GRACE_MS);
  const drafts = await db().draft.findMany({
    where: { settled: false, team: { session: { endsAt: { lt: past }, pausedAt: null } } },
    select: {
      id: true,
      teamId: true,
      exerciseId: true,
      lastSeq: true,
      team: { select: { session: true, members: true } },
    },
  });
  const changed = new Set<string>();
  for (const { team, exerciseId, ...draft } of drafts) {
    const { session, members } = team;
    const deadline = teamDeadline(session, members, now);
    if (!deadline || deadline >= past) continue;
    try {
      if (members.length > 0 && exerciseId !== LESSON_ID) {
        const exercise = await publicExerciseOf(session, exerciseId);
        const due = { ...draft, sessionId: session.id, exercise, deadline };
        if (await settleDraft(due)) changed.add(session.id);
      }
      await db().draft.updateMany({
        where: { id: draft.id, lastSeq: draft.lastSeq },
        data: { settled: true },
      });
    } catch (err) {
      log.error({ err, draftId: draft.id }, "deadline copy not taken");
    }
    await yieldToRequests();
  }
  // Who is present decides who gets the corrigés.
  for (const sessionId of changed) events.emit("sessionChanged", sessionId);
}

/** Time added puts late work in time, with no new edit to say so. With no session, in all of them. */
export async function reconsiderLateWork(sessionId?: string): Promise<void> {
  await db().draft.updateMany({
    where: {
      settled: true,
      team: {
        session: { id: sessionId, archivedAt: null },
        submissions: { some: { kind: "late", acceptedAt: null } },
      },
    },
    data: { settled: false },
  });
}

export function startSweeper(): () => Promise<void> {
  const changed = new Set<string | undefined>([undefined]);
  const note = (sessionId: string): void => void changed.add(sessionId);
  events.on("sessionChanged", note);
  const sweeper = repeat("deadline sweep", SWEEP_MS, async () => {
    for (const sessionId of changed) {
      changed.delete(sessionId);
      await reconsiderLateWork(sessionId).catch((error: unknown) => {
        changed.add(sessionId);
        throw error;
      });
    }
    await sweepDeadlines();
  });
  return () => {
    events.off("sessionChanged", note);
    return sweeper.stop();
  };
}
