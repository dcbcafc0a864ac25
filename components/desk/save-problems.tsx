import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { partMarksOf } from "@/domain/grading/edit-marks";
import type { Marks } from "@/domain/grading/marks";
import { samePart } from "@/domain/grading/merge-marks";
import { formatPoints } from "@/domain/grading/points";
import type { Rubric } from "@/domain/grading/rubric";
import { scoreCopy } from "@/domain/grading/score-copy";
import type { DeskState, DeskStore } from "./desk-store";
import { resolve, type Sheet } from "./sheet";

/** What sets `marks` apart from `other`, in a grader's words. */
function differences(rubric: Rubric, { copy }: Sheet, marks: Marks, other: Marks): string {
  const score = copy.counted && scoreCopy(rubric, marks, copy.counted);
  const parts = rubric.parts.flatMap((part, index) => {
    const [ours, theirs] = [partMarksOf(marks, part.id), partMarksOf(other, part.id)];
    if (samePart(ours, theirs)) return [];
    const only = part.items.filter(
      ({ id }) => ours.ticked.includes(id) && !theirs.ticked.includes(id),
    );
    const ticks = only.map(({ label }) => `, avec «\u00a0${label}\u00a0»`).join("");
    return `${formatPoints(score?.parts[index]?.points ?? 0)} à «\u00a0${part.title}\u00a0»${ticks}`;
  });
  const notes = marks.notes.filter(({ text }) => !other.notes.some((note) => note.text === text));
  const texts = [
    ...notes.map(({ text }) => text),
    ...(marks.comment === other.comment ? [] : [marks.comment]),
  ];
  return (
    [...parts, ...texts.map((text) => `«\u00a0${text}\u00a0»`)].join("\u00a0; ") ||
    "annotation supprimée"
  );
}

interface SaveProblemsProps extends Pick<DeskState, "rubric" | "queue" | "sheets"> {
  store: DeskStore;
}

/** For every copy, since the grader has often moved on by the time the server answers. */
export function SaveProblems({ rubric, queue, sheets, store }: SaveProblemsProps): ReactNode {
  return [...sheets].map(([teamId, sheet]) => {
    if (!sheet.conflict && !sheet.error) return null;
    const number = queue.findIndex((entry) => entry.teamId === teamId) + 1;
    const [mine, theirs] = [resolve(sheet, "mine").marks, resolve(sheet, "theirs").marks];
    return (
      <Notice
        key={teamId}
        tone="bad"
        className="m-2 grid max-h-48 gap-2 overflow-y-auto wrap-anywhere"
      >
        {sheet.conflict ? (
          <>
            <p className="font-medium">
              {sheet.conflict.grader} a corrigé la copie {number} en même temps que vous.
            </p>
            <p>Sa version&nbsp;: {differences(rubric, sheet, theirs, mine)}.</p>
            <p>La vôtre&nbsp;: {differences(rubric, sheet, mine, theirs)}.</p>
            <p className="flex flex-wrap gap-2">
              <Button size="sm" onClick={() => store.settle(teamId, "theirs")}>
                Garder sa version
              </Button>
              <Button size="sm" onClick={() => store.settle(teamId, "mine")}>
                Garder la mienne
              </Button>
            </p>
          </>
        ) : (
          <>
            <p>
              La copie {number} n’est pas enregistrée. {sheet.error}
            </p>
            <p className="flex flex-wrap gap-2">
              <Button size="sm" onClick={() => store.save(teamId)}>
                Réessayer
              </Button>
              <Button size="sm" onClick={() => store.discard(teamId)}>
                Abandonner ces modifications
              </Button>
            </p>
          </>
        )}
      </Notice>
    );
  });
}
