import { Pencil, Trash2 } from "lucide-react";
import { type ComponentProps, memo, type ReactNode, useState } from "react";
import { TimelineStars } from "@/components/classroom/timeline-stars";
import { AnnotatedAnswer } from "@/components/marked-copy/annotated-answer";
import { Passages } from "@/components/marked-copy/passages";
import { Disclosure } from "@/components/report/disclosure";
import { SubmissionReport } from "@/components/report/submission-report";
import { Button } from "@/components/ui/button";
import { CheckField } from "@/components/ui/fields";
import type { PublicExercise } from "@/domain/content/module";
import type { CopyVersion } from "@/domain/grading/desk-views";
import type { Note } from "@/domain/grading/marks";

export interface NoteCommands {
  onLine: (line: number) => void;
  onEdit: (note: Note) => void;
  onRemove: (note: Note) => void;
}

interface WorkViewProps {
  exercise: PublicExercise;
  version: CopyVersion;
  /** A part of the rubric: when the form has one of that name, it is shown alone. */
  partId?: string;
  notes: Note[];
  star: ComponentProps<typeof TimelineStars>;
  /** None on a version that is not the one being graded. */
  commands?: NoteCommands;
}

function Work({ exercise, version, partId, notes, star, commands }: WorkViewProps): ReactNode {
  const [diff, setDiff] = useState(true);
  const formPart = exercise.parts.find(({ id }) => id === partId);
  const tools = (note: Note): ReactNode => (
    <span className="-my-0.5 flex">
      <Button
        variant="quiet"
        size="sm"
        aria-label="Modifier l’annotation"
        onClick={() => commands?.onEdit(note)}
      >
        <Pencil />
      </Button>
      <Button
        variant="quiet"
        size="sm"
        aria-label="Supprimer l’annotation"
        onClick={() => commands?.onRemove(note)}
      >
        <Trash2 />
      </Button>
    </span>
  );
  const answer = (
    <Passages anchors={notes.flatMap(({ anchor }) => anchor ?? [])}>
      <AnnotatedAnswer
        {...{ exercise, notes, diff }}
        answer={version.answer}
        partId={formPart?.id}
        onLine={commands?.onLine}
        toolsOf={commands && tools}
      />
    </Passages>
  );
  if (!exercise.code) return answer;
  return (
    <div className="grid grid-cols-1 items-start gap-4 @3xl:grid-cols-[11fr_9fr]">
      <div className="min-w-0">
        {!formPart && (
          <CheckField
            label="Différences avec le code de départ"
            checked={diff}
            onChange={(event) => setDiff(event.target.checked)}
          />
        )}
        {answer}
      </div>
      <section
        aria-label="Rapport des vérifications"
        tabIndex={0}
        className="relative min-w-0 text-sm lg:@3xl:sticky lg:@3xl:top-0 lg:@3xl:max-h-[calc(100dvh-12rem)] lg:@3xl:overflow-y-auto"
      >
        <SubmissionReport key={version.checkState} submissionId={version.id} />
        <Disclosure
          summary={<span className="font-medium">Choisir une chronologie pour la restitution</span>}
        >
          <TimelineStars {...star} />
        </Disclosure>
      </section>
    </div>
  );
}

/** A version never changes, and the commands depend on nothing else than this. */
function contentOf({ version, partId, notes, commands }: WorkViewProps): string {
  return JSON.stringify([version.id, version.checkState, partId, notes, commands !== undefined]);
}

/** Not drawn again at each tick or keystroke in the rubric: long code would make them lag. */
export const WorkView = memo(Work, (before, after) => contentOf(before) === contentOf(after));
