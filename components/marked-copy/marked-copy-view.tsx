import type { ReactNode } from "react";
import { fullName } from "@/domain/accounts";
import { formatOutOf } from "@/domain/grading/mark-labels";
import { FULL_MARK } from "@/domain/grading/rubric";
import type { Mark } from "@/domain/grading/student-marks";
import type { MarkedCopy, MarkedExercise } from "@/domain/grading/views";
import { AnnotatedAnswer } from "./annotated-answer";
import { CorrigeText } from "./corrige-text";
import { MarkedRubric } from "./marked-rubric";
import { SecondLookThread } from "./second-look-thread";

interface MarkedCopyViewProps {
  copy: MarkedCopy;
  renderMarkdown: (markdown: string) => string;
  photoUrl?: (uploadId: string) => string;
  /** Under each exercise's rubric. */
  toolsOf?: (exercise: MarkedExercise) => ReactNode;
  /** Wraps each answer. */
  decorate?: (answer: ReactNode, exercise: MarkedExercise) => ReactNode;
}

const PANEL = "min-w-0 rounded-lg border bg-surface p-4 print:border-0 print:p-0";
const PANEL_TITLE = "mb-3  text-xs font-semibold tracking-wide text-muted uppercase";

function markText(mark: Mark): string {
  if (mark.points !== null) return formatOutOf(mark.points, FULL_MARK);
  return mark.state === "absent" ? "Absent" : "En cours de correction";
}

function ExerciseSection({
  marked,
  renderMarkdown,
  photoUrl,
  toolsOf,
  decorate = (answer) => answer,
}: Omit<MarkedCopyViewProps, "copy"> & { marked: MarkedExercise }): ReactNode {
  const { exercise, mark, answer, marking, corrige, solution, secondLook } = marked;
  return (
    <section
      id={exercise.id}
      aria-label={exercise.title}
      className="grid grid-cols-1 gap-3 print:block print:space-y-4 print:not-first-of-type:break-before-page"
    >
      <h2 className="flex flex-wrap justify-between gap-x-4 border-b pb-2 text-lg font-semibold">
        {exercise.title} <span className="tabular-nums">{markText(mark)}</span>
      </h2>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 print:block print:space-y-6">
        <div className="min-w-0 space-y-4">
          {marking && (
            <div className={`${PANEL} space-y-4`}>
              <h3 className={PANEL_TITLE}>Barème</h3>
              <MarkedRubric {...marking} />
              {secondLook && (
                <SecondLookThread heading="Votre demande de relecture" {...secondLook} />
              )}
              {toolsOf?.(marked)}
            </div>
          )}
          <div className={`${PANEL} text-[0.9375rem]`}>
            <h3 className={PANEL_TITLE}>Votre copie</h3>
            {answer ? (
              decorate(
                <AnnotatedAnswer
                  {...{ exercise, answer, photoUrl }}
                  notes={marking?.marks.notes ?? []}
                />,
                marked,
              )
            ) : (
              <p className="text-muted">Vous n’avez pas rendu cet exercice.</p>
            )}
          </div>
        </div>
        <section
          aria-label={`Corrigé\u00a0: ${exercise.title}`}
          tabIndex={0}
          className={`${PANEL} lg:not-print:sticky lg:not-print:top-2 lg:not-print:max-h-[calc(100dvh-1rem)] lg:not-print:overflow-y-auto`}
        >
          <h3 className={PANEL_TITLE}>Corrigé</h3>
          <CorrigeText {...{ corrige, solution, renderMarkdown }} />
        </section>
      </div>
    </section>
  );
}

/** A student's marks, with each answer beside its corrigé. It needs no script, so it can be saved as a file. */
export function MarkedCopyView({ copy, ...rest }: MarkedCopyViewProps): ReactNode {
  const weighted = copy.exercises.some(({ weight }) => weight !== 1);
  return (
    <div className="grid grid-cols-1 gap-8 print:block print:space-y-6 print:[zoom:0.72] print:[&_:is(h2,h3,h4)]:break-after-avoid print:[&_pre]:break-inside-auto! print:[&_pre]:leading-snug">
      <header className="flex flex-wrap items-start justify-between gap-x-8 gap-y-4">
        <div>
          <h1 className="text-xl font-semibold tracking-tight">
            Copie corrigée&nbsp;: {fullName(copy.student)}
          </h1>
          <p className="mt-1 text-sm text-muted">{copy.title}</p>
        </div>
        <dl className="grid w-full grid-cols-[1fr_auto] gap-x-6 gap-y-1 rounded-lg border bg-surface p-4 text-sm tabular-nums sm:w-auto sm:min-w-96">
          {copy.exercises.map(({ exercise, mark, weight }) => (
            <div key={exercise.id} className="contents">
              <dt>
                <a
                  href={`#${exercise.id}`}
                  className="inline-block py-0.5 underline-offset-2 hover:underline"
                >
                  {exercise.title}
                </a>
                {weighted && <span className="text-muted"> (coef.&nbsp;{weight})</span>}
              </dt>
              <dd className="py-0.5 text-right">{markText(mark)}</dd>
            </div>
          ))}
          <dt className="mt-1 text-lg font-semibold">Note du module</dt>
          <dd className="mt-1 text-right text-lg font-semibold">{markText(copy.module)}</dd>
        </dl>
      </header>
      {copy.exercises.map((marked) => (
        <ExerciseSection key={marked.exercise.id} marked={marked} {...rest} />
      ))}
    </div>
  );
}
