import { type Actor, byName, fullName } from "@/domain/accounts";
import { emptyAnswer } from "@/domain/answers/answer";
import { cameAfterCorrige } from "@/domain/drafts/late-copy";
import type { DeskCopy } from "@/domain/grading/desk-views";
import { lateVersion, shownVersions } from "@/domain/grading/versions";
import { forbidden, requireTeacher } from "../access";
import { db } from "../db/client";
import { loadAnswers } from "./load-answers";
import { checkedCopyOf, copyKey, loadCopies } from "./load-copies";
import type { ExerciseRef } from "../exercise-ref";

export async function readDeskCopy(
  actor: Actor,
  input: ExerciseRef & { teamId: string },
): Promise<DeskCopy> {
  const { sessionId, exerciseId, teamId } = input;
  const session = await requireTeacher(actor, sessionId);
  const copy = (await loadCopies({ sessionId, exerciseId, teamIds: [teamId] })).get(copyKey(input));
  if (!copy) throw forbidden();

  const grade = await db().grade.findUnique({
    where: { teamId_exerciseId: { teamId, exerciseId } },
    select: { submissionId: true },
  });
  const members = await db().enrollment.findMany({
    where: { teamId },
    select: {
      userId: true,
      corrigeShownAt: true,
      user: { select: { firstName: true, lastName: true } },
      adjustments: { where: { exerciseId }, select: { points: true, reason: true } },
    },
  });
  const shown = shownVersions(copy.submissions, grade?.submissionId);
  const answers = await loadAnswers(shown.map(({ id }) => id));
  const times = await db().submission.findMany({
    where: { teamId, exerciseId },
    select: { id: true, createdAt: true },
  });

  return {
    teamId,
    marks: copy.marks,
    counted: copy.counted,
    gradedId: grade?.submissionId ?? null,
    members: members
      .toSorted((a, b) => byName(a.user, b.user))
      .map(({ userId, user, adjustments }) => ({
        userId,
        name: fullName(user),
        adjustment: adjustments[0] ?? null,
      })),
    versions: shown.map((version) => {
      const createdAt = times.find(({ id }) => id === version.id)?.createdAt ?? new Date();
      return {
        ...checkedCopyOf(version),
        kind: version.kind,
        createdAt: +createdAt,
        waiting: version === lateVersion(copy.submissions),
        afterCorrige: version.kind === "late" && cameAfterCorrige(createdAt, session, members),
        answer: answers.get(version.id) ?? emptyAnswer(),
      };
    }),
  };
}
