import type { ReactNode } from "react";
import { AnswerView } from "@/components/answers/answer-view";
import { type Answer, CODE_KEY } from "@/domain/answers/answer";
import type { PublicExercise } from "@/domain/content/module";
import { lineOf } from "@/domain/grading/anchors";
import type { Note } from "@/domain/grading/marks";
import { CodeListing } from "./code-listing";

type ShownNote = Omit<Note, "authorId">;

interface AnnotatedAnswerProps<N extends ShownNote> {
  exercise: Pick<PublicExercise, "parts" | "code">;
  answer: Answer;
  notes: N[];
  /** Only this part of the form. */
  partId?: string;
  /** Shows the code as a diff from the starter. */
  diff?: boolean;
  photoUrl?: (uploadId: string) => string;
  onLine?: (line: number) => void;
  /** A grader's buttons, beside each note. */
  toolsOf?: (note: N) => ReactNode;
}

function NoteCard({
  note,
  quoted,
  tools,
}: {
  note: ShownNote;
  quoted: boolean;
  tools: ReactNode;
}): ReactNode {
  return (
    <div
      role="note"
      className="m-1 flex break-inside-avoid items-start gap-2 rounded-md border-l-4 border-warn bg-warn-soft px-3 py-1.5 font-sans text-sm"
    >
      <div className="min-w-0 flex-1 wrap-anywhere whitespace-pre-wrap">
        {quoted && note.anchor?.quote.trim() && (
          <p className="text-[0.8125rem] text-muted italic">
            «&nbsp;{note.anchor.quote.trim()}&nbsp;»
          </p>
        )}
        <p>{note.text}</p>
      </div>
      {tools}
    </div>
  );
}

/** An answer with each note under its line of code, or under its part of the form. */
export function AnnotatedAnswer<N extends ShownNote>(props: AnnotatedAnswerProps<N>): ReactNode {
  const { exercise, answer, notes, partId, diff, photoUrl, onLine, toolsOf } = props;
  const source = answer.texts[CODE_KEY] ?? "";
  const lastLine = source.replace(/\n$/, "").split("\n").length;
  const placed = notes.map((note) => {
    const line = exercise.code && source ? lineOf(answer, note.anchor) : null;
    const fieldId = note.anchor?.key.split("/")[0];
    const part =
      exercise.parts.find(({ fields }) => fields.some(({ id }) => id === fieldId)) ??
      exercise.parts.find(({ id }) => id === note.partId);
    return { note, place: line ? Math.min(line, lastLine) : part?.id };
  });
  const cardsAt = (place?: number | string): ReactNode =>
    placed
      .filter((each) => each.place === place)
      .map(({ note }) => (
        <NoteCard
          key={note.id}
          note={note}
          quoted={typeof place !== "number"}
          tools={toolsOf?.(note)}
        />
      ));

  return (
    <div className="space-y-6">
      {exercise.code &&
        !partId &&
        (source ? (
          <CodeListing
            source={source}
            starter={diff ? exercise.code.starter : undefined}
            under={cardsAt}
            onLine={onLine}
          />
        ) : (
          <AnswerView exercise={exercise} answer={answer} partId={CODE_KEY} />
        ))}
      {exercise.parts
        .filter(({ id }) => !partId || id === partId)
        .map((part) => (
          <section key={part.id} data-part={part.id} className="scroll-mt-4 space-y-3">
            <h3 className="font-semibold">{part.title}</h3>
            <AnswerView exercise={exercise} answer={answer} partId={part.id} photoUrl={photoUrl} />
            <div className="-mx-1 empty:hidden">{cardsAt(part.id)}</div>
          </section>
        ))}
      <div className="-mx-1 empty:hidden">{cardsAt()}</div>
    </div>
  );
}
