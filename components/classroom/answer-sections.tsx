import type { ReactNode } from "react";
import { AnswerView } from "@/components/answers/answer-view";
import type { Answer } from "@/domain/answers/answer";
import type { ExerciseForm } from "@/domain/board/tile";
import { saysSomething } from "@/domain/pairs/bring-back";
import { sectionsOf } from "@/domain/restitution/stars";

interface AnswerSectionsProps {
  exercise: ExerciseForm;
  answer: Answer;
  label: string;
  /** The control beside a section's title. */
  children: (section: { id: string; title: string }) => ReactNode;
}

/** An answer to read in a dialog, with something to do on each section that says anything. */
export function AnswerSections({
  exercise,
  answer,
  label,
  children,
}: AnswerSectionsProps): ReactNode {
  const sections = sectionsOf(exercise).filter(({ id }) => saysSomething(exercise, id, answer));
  return (
    <section
      aria-label={label}
      tabIndex={0}
      className="relative h-[58dvh] space-y-6 overflow-y-auto rounded-lg border bg-page p-3"
    >
      {sections.length === 0 && <p className="text-muted">Rien d’écrit.</p>}
      {sections.map((section) => (
        <div key={section.id}>
          <div className="mb-2 flex flex-wrap items-center justify-between gap-2">
            <h3 className="font-semibold">{section.title}</h3>
            {children(section)}
          </div>
          <AnswerView exercise={exercise} answer={answer} partId={section.id} />
        </div>
      ))}
    </section>
  );
}
