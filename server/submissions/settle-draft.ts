import type { Answer } from "@/domain/answers/answer";
import type { PublicExercise } from "@/domain/content/module";
import { answerOf, documentFrom } from "@/domain/drafts/document";
import { starterAnswer } from "@/domain/drafts/starter";
import { GRACE_MS } from "@/domain/phases";
import { db, type Draft } from "../db/client";
import { answerAt } from "../drafts/read-log";
import { storeSubmission } from "./store-submission";

/** Past this, a new late copy replaces the latest, which it continues. */
export const MAX_LATE_COPIES = 20;

export interface DueDraft extends Pick<Draft, "id" | "teamId" | "lastSeq"> {
  sessionId: string;
  exercise: PublicExercise;
  deadline: Date;
}

/**
 * The log up to the deadline is the automatic copy, and the whole log is the late one. Each is
 * stored only if it says something new, so this can be run again. True if an automatic copy was taken.
 */
export async function settleDraft({ id, lastSeq, deadline, ...owner }: DueDraft): Promise<boolean> {
  const { teamId, exercise } = owner;
  const late = await db().draftUpdate.findMany({
    where: {
      draftId: id,
      seq: { gt: 0, lte: lastSeq },
      receivedAt: { gt: new Date(+deadline + GRACE_MS) },
    },
    orderBy: { seq: "asc" },
    select: { seq: true, receivedAt: true },
  });

  async function take(kind: "automatic" | "late", draftSeq: number, at: Date): Promise<boolean> {
    const ours = { teamId, exerciseId: exercise.id };
    const latest = await db().submission.findFirst({
      where: { ...ours, kind: kind === "automatic" ? { not: "late" } : undefined },
      orderBy: { draftSeq: "desc" },
      select: { id: true, draftSeq: true, answerJson: true },
    });
    if (latest && latest.draftSeq >= draftSeq) return false;
    const answer = await answerAt(id, draftSeq);
    if (JSON.stringify(answer) === latest?.answerJson || holdsNoWork(answer, exercise))
      return false;
    const stored = await storeSubmission({ ...owner, kind, draftSeq, answer, createdAt: at });
    const unaccepted = { ...ours, kind: "late", acceptedAt: null } as const;
    if (
      kind === "late" &&
      latest &&
      (await db().submission.count({ where: unaccepted })) > MAX_LATE_COPIES
    )
      await db().submission.deleteMany({ where: { ...unaccepted, id: latest.id } });
    return stored !== null;
  }

  const taken = await take("automatic", late[0] ? late[0].seq - 1 : lastSeq, deadline);
  const last = late.at(-1);
  if (last) await take("late", last.seq, last.receivedAt);
  return taken;
}

/** Neither the starter nor a blank page makes someone present, or replaces what they handed in. */
function holdsNoWork({ texts, choices, photos }: Answer, exercise: PublicExercise): boolean {
  const starter = answerOf(documentFrom(starterAnswer(exercise)));
  return (
    Object.keys({ ...choices, ...photos }).length === 0 &&
    Object.entries(texts).every(([key, text]) => !text.trim() || text === starter.texts[key])
  );
}
