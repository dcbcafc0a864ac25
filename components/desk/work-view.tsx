import { Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AnnotatedAnswer } from "@/components/marked-copy/annotated-answer";
import { Passages } from "@/components/marked-copy/passages";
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
  /** None on a version that is not the one being graded. */
  commands?: NoteCommands;
}

export function WorkView({ exercise, version, partId, notes, commands }: WorkViewProps): ReactNode {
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
        <CheckField
          label="Différences avec le code de départ"
          checked={diff}
          onChange={(event) => setDiff(event.target.checked)}
        />
        {answer}
      </div>
      <section aria-label="Rapport des vérifications" className="min-w-0">
        <SubmissionReport key={version.checkState} submissionId={version.id} />
      </section>
    </div>
  );
}
