import type { Answer } from "@/domain/answers/answer";
import { LESSON_ID, lessonAnswer, starterAnswer } from "@/domain/drafts/starter";
import { standingSubmissions } from "@/domain/grading/counted-submission";
import { combineAll, type Form, lengthOf } from "@/domain/pairs/combine-answers";
import { type ClassSession, db, type Submission } from "../db/client";
import { createDraft } from "../drafts/create-draft";
import { readTeamAnswer } from "../drafts/read-team-answer";
import { copyPhotos } from "../photos/copy-photos";
import { publicModuleOf } from "../sessions/snapshot";

async function formsOf(session: ClassSession): Promise<Map<string, Form>> {
  const { exercises, lesson } = await publicModuleOf(session);
  const forms = new Map(
    exercises.map((each) => [each.id, { parts: each.parts, starter: starterAnswer(each) }]),
  );
  return lesson ? forms.set(LESSON_ID, { parts: [], starter: lessonAnswer(lesson) }) : forms;
}

/** Their place in the new draft is negative: they come before anything written in it. */
async function copySubmissions(submissions: Submission[], teamId: string): Promise<void> {
  for (const [index, { id, teamId: from, answerJson, ...kept }] of submissions.entries()) {
    const answer = await copyPhotos(JSON.parse(answerJson) as Answer, from, teamId);
    const report = await db().submissionReport.findUnique({
      where: { submissionId: id },
      omit: { submissionId: true },
    });
    const draftSeq = index - submissions.length;
    await db().submission.create({
      data: {
        ...kept,
        teamId,
        draftSeq,
        answerJson: JSON.stringify(answer),
        report: report ? { create: report } : undefined,
      },
      select: { id: true },
    });
  }
}

/** Gives a new team the text and the hand-ins of the teams that its members come from. */
export async function carryWork(
  session: ClassSession,
  fromTeamIds: string[],
  teamId: string,
): Promise<void> {
  const where = { teamId: { in: fromTeamIds } };
  const drafts = await db().draft.findMany({ where, select: { teamId: true, exerciseId: true } });
  const submissions = await db().submission.findMany({ where });
  for (const [exerciseId, form] of await formsOf(session)) {
    const standing = fromTeamIds.flatMap((from) =>
      standingSubmissions(
        submissions.filter((each) => each.teamId === from && each.exerciseId === exerciseId),
      ),
    );
    // Partners who split and pair again each bring the same copies.
    const once = new Map(standing.map((each) => [`${+each.createdAt}${each.answerJson}`, each]));
    const handedIn = [...once.values()].sort((a, b) => +a.createdAt - +b.createdAt);
    await copySubmissions(handedIn, teamId);

    const written = [];
    for (const { teamId: from } of drafts.filter((draft) => draft.exerciseId === exerciseId)) {
      const answer = (await readTeamAnswer(from, exerciseId)) ?? form.starter;
      const recency = handedIn.findLastIndex((submission) => submission.teamId === from);
      written.push({ recency, answer: await copyPhotos(answer, from, teamId) });
    }
    if (written.length === 0) continue;
    // Where only one value fits, it is that of who handed in last, or else of who wrote most.
    written.sort((a, b) => b.recency - a.recency || lengthOf(b.answer) - lengthOf(a.answer));
    await createDraft(
      teamId,
      exerciseId,
      combineAll(
        form,
        written.map(({ answer }) => answer),
      ),
    );
  }
}
