import type { ReactNode } from "react";
import { CodeView } from "@/components/answers/code-view";
import { Card } from "@/components/ui/layout";
import { Badge } from "@/components/ui/notice";
import { Prose } from "@/components/ui/prose";
import type { PublicExercise } from "@/domain/content/module";
import { formatPoints } from "@/domain/grading/points";
import type { Rubric } from "@/domain/grading/rubric";
import { PointsList } from "./points-list";

interface ExercisePreviewProps {
  exercise: PublicExercise;
  statementHtml: string;
  corrigeHtml: string;
  rubric: Rubric;
  solution?: string;
}

export function ExercisePreview(props: ExercisePreviewProps): ReactNode {
  const { exercise, statementHtml, corrigeHtml, rubric, solution } = props;
  return (
    <>
      <Card
        title={exercise.title}
        actions={exercise.minutes && <Badge>{exercise.minutes}&nbsp;min</Badge>}
      >
        <Prose html={statementHtml} />
      </Card>
      {exercise.code && (
        <Card title="Code de départ">
          <CodeView source={exercise.code.starter} />
        </Card>
      )}
      {/* Folded, since this page may well be open on a projector. */}
      <details key={exercise.id} className="rounded-lg border bg-surface p-4 sm:p-5">
        <summary className="cursor-pointer font-semibold">
          Corrigé et barème, cachés aux étudiants
        </summary>
        <div className="mt-4 grid grid-cols-1 gap-5">
          <Prose html={corrigeHtml} />
          {solution && <CodeView source={solution} />}
          <h2 className="text-lg font-semibold">Barème</h2>
          {rubric.parts.map(({ id, title, max, checked, items }) => (
            <section key={id}>
              <h3 className="font-medium">
                {title} (sur {formatPoints(max)})
              </h3>
              <PointsList
                items={
                  checked
                    ? [{ label: "Vérifications automatiques", points: checked.max }, ...items]
                    : items
                }
              />
            </section>
          ))}
          {rubric.caps.length > 0 && (
            <section>
              <h3 className="font-medium">Plafonds de la note</h3>
              <PointsList items={rubric.caps.map(({ label, max }) => ({ label, points: max }))} />
            </section>
          )}
        </div>
      </details>
    </>
  );
}
