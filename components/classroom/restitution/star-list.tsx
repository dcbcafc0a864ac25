import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/layout";
import type { ExerciseForm } from "@/domain/board/tile";
import { sectionsOf, type StarLine } from "@/domain/restitution/stars";
import { RequestButton } from "../request-button";

function subjectOf({ star }: StarLine, exercise: ExerciseForm): string {
  if (star.scenarioId !== undefined) return "Chronologie";
  return sectionsOf(exercise).find(({ id }) => id === star.partId)?.title ?? "Réponse entière";
}

export function StarList({
  stars,
  exercises,
}: {
  stars: StarLine[];
  exercises: ExerciseForm[];
}): ReactNode {
  const router = useRouter();
  if (stars.length === 0) return null;
  return (
    <Card title="Réponses marquées d’une étoile">
      <ul className="divide-y text-sm">
        {exercises.flatMap((exercise, index) =>
          stars
            .filter(({ star }) => star.exerciseId === exercise.id)
            .map((line) => (
              <li key={JSON.stringify(line.star)} className="flex items-center gap-3 py-1.5">
                <span className="flex-1">
                  Exercice {index + 1} · {subjectOf(line, exercise)}
                </span>
                <span className="whitespace-nowrap text-muted">{line.time}</span>
                <RequestButton
                  request="star:set"
                  input={{ ...line.star, starred: false }}
                  onDone={() => router.refresh()}
                >
                  Retirer
                </RequestButton>
              </li>
            )),
        )}
      </ul>
    </Card>
  );
}
