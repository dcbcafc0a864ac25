import type { Actor } from "@/domain/accounts";
import { type Answer, emptyAnswer } from "@/domain/answers/answer";
import type { PublicExercise } from "@/domain/content/module";
import { saysSomething } from "@/domain/pairs/bring-back";
import { Refusal } from "@/domain/refusal";
import type { Starred } from "@/domain/restitution/slides";
import {
  MAX_STARS_PER_EXERCISE,
  sectionsOf,
  starKey,
  type StarRef,
  withoutNames,
} from "@/domain/restitution/stars";
import { forbidden, requireTeacher } from "../access";
import { db } from "../db/client";
import { readTeamAnswer } from "../drafts/read-team-answer";
import { publicExerciseOf } from "../sessions/snapshot";
import { unpackReport } from "../checks/packed-report";

async function starredTimeline({
  teamId,
  exerciseId,
  submissionId,
  scenarioId,
}: StarRef): Promise<Starred[]> {
  const row = await db().submissionReport.findFirst({
    where: { submissionId: submissionId ?? "", submission: { teamId, exerciseId } },
    select: { full: true },
  });
  const scenario = row && unpackReport(row.full).scenarios.find(({ id }) => id === scenarioId);
  if (!scenario?.trace) throw new Refusal("conflict", "Ce scénario n’a pas de chronologie.");
  return [{ kind: "timeline", title: scenario.title, trace: scenario.trace }];
}

async function answerOf({ teamId, exerciseId, submissionId: id }: StarRef): Promise<Answer> {
  if (!id) return (await readTeamAnswer(teamId, exerciseId)) ?? emptyAnswer();
  const submission = await db().submission.findFirst({ where: { id, teamId, exerciseId } });
  if (!submission) throw forbidden();
  return JSON.parse(submission.answerJson) as Answer;
}

async function starredAnswer(ref: StarRef, exercise: PublicExercise): Promise<Starred[]> {
  const answer = await answerOf(ref);
  const sections = sectionsOf(exercise);
  // A grader works by parts of the rubric, which need not be parts of the form.
  const named = sections.filter(({ id }) => id === ref.partId);
  const written = (named.length > 0 ? named : sections).filter(({ id }) =>
    saysSomething(exercise, id, answer),
  );
  if (written.length === 0) throw new Refusal("conflict", "Il n’y a encore rien à projeter ici.");
  // A derived table takes its rows from another part, so the answer is kept whole.
  return written.map(({ id }) => ({ kind: "answer", partId: id, answer }));
}

export async function setStar(
  actor: Actor,
  { starred, ...ref }: StarRef & { starred: boolean },
): Promise<void> {
  const { sessionId, teamId, exerciseId } = ref;
  const exercise = await publicExerciseOf(await requireTeacher(actor, sessionId), exerciseId);
  if (!(await db().team.findFirst({ where: { id: teamId, sessionId } }))) throw forbidden();
  const star = { teamId, exerciseId, key: starKey(ref) };
  if (!starred) {
    await db().star.deleteMany({ where: star });
    return;
  }

  if (
    (await db().star.count({ where: { exerciseId, team: { sessionId } } })) >=
    MAX_STARS_PER_EXERCISE
  ) {
    throw new Refusal(
      "too_many",
      `${MAX_STARS_PER_EXERCISE}\u00a0étoiles au plus par exercice\u00a0: retirez-en une d’abord.`,
    );
  }
  const items = await (ref.scenarioId === undefined
    ? starredAnswer(ref, exercise)
    : starredTimeline(ref));
  const authors = await db().user.findMany({
    where: { enrollments: { some: { teamId } } },
    select: { firstName: true, lastName: true },
  });
  const shownJson = JSON.stringify(items, (_, value: unknown) =>
    typeof value === "string" ? withoutNames(value, authors) : value,
  );
  await db().star.upsert({
    where: { teamId_exerciseId_key: star },
    create: { ...star, shownJson },
    update: { shownJson },
    select: { key: true },
  });
}
