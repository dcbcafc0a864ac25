import type { Actor } from "@/domain/accounts";
import { canBeGrouped } from "@/domain/grading/choices";
import type { GradingProgress } from "@/domain/grading/desk-views";
import { scoreCopy, sum } from "@/domain/grading/score-copy";
import { lateVersion } from "@/domain/grading/versions";
import { requireTeacher } from "../access";
import { db } from "../db/client";
import { loadCopies } from "./load-copies";
import { readScheme } from "./read-scheme";

export async function readGradingProgress(
  actor: Actor,
  sessionId: string,
): Promise<GradingProgress> {
  const scheme = await readScheme(actor, await requireTeacher(actor, sessionId));
  const all = [...(await loadCopies({ sessionId })).values()];
  const exercises = scheme.map(({ exercise: { id, title, parts: form }, rubric }) => {
    const copies = all.filter(({ exerciseId }) => exerciseId === id);
    const scores = copies.flatMap(({ marks, counted }) =>
      counted ? scoreCopy(rubric, marks, counted) : [],
    );
    return {
      id,
      title,
      copies: scores.length,
      left: scores.filter(({ state }) => state !== "graded").length,
      resubmitted: scores.filter(({ state }) => state === "resubmitted").length,
      late: copies.filter(({ submissions }) => lateVersion(submissions)).length,
      grouped: canBeGrouped(form),
      parts: rubric.parts.map((part, index) => ({
        id: part.id,
        title: part.title,
        max: part.max,
        left: scores.filter(({ parts }) => parts[index]?.state !== "graded").length,
      })),
    };
  });
  return {
    exercises,
    left: sum(exercises.map(({ left }) => left)),
    secondLooks: await db().secondLook.count({ where: { sessionId, reply: null } }),
  };
}
