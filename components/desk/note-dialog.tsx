import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { TextAreaField, TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import type { Answer } from "@/domain/answers/answer";
import { anchorAtLine, anchorAtWords, lineOf } from "@/domain/grading/anchors";
import { MAX_COMMENT_LENGTH } from "@/domain/grading/limits";
import type { Note } from "@/domain/grading/marks";
import { search } from "@/domain/paging";

const SUGGESTIONS = 8;

interface NoteDialogProps {
  note: Note;
  answer: Answer;
  hasCode: boolean;
  /** The keys of the texts in which a passage is looked for. */
  keys: string[];
  earlier: string[];
  onSave: (note: Note) => void;
  onClose: () => void;
}

export function NoteDialog({
  note,
  answer,
  hasCode,
  keys,
  earlier,
  onSave,
  onClose,
}: NoteDialogProps): ReactNode {
  const given = String(
    lineOf(answer, note.anchor) ?? note.anchor?.quote.replaceAll("\n", " ") ?? "",
  );
  const [place, setPlace] = useState(given);
  const [text, setText] = useState(note.text);
  const [problem, setProblem] = useState("");
  const form = useRef<HTMLFormElement>(null);
  const suggestions = search(earlier, text, String).slice(0, SUGGESTIONS);

  function anchorOf(words: string): Note["anchor"] | null {
    if (place === given) return note.anchor;
    if (!words) return undefined;
    return hasCode && /^\d+$/.test(words)
      ? anchorAtLine(answer, Number(words))
      : anchorAtWords(answer, keys, words);
  }
  function save(written: string): void {
    const anchor = anchorOf(place.trim());
    if (anchor === null)
      return setProblem("Introuvable dans cette copie\u00a0: vérifiez la ligne ou le passage.");
    if (!written.trim()) return setProblem("Écrivez l’annotation.");
    onSave({ ...note, text: written.trim(), anchor });
    onClose();
  }

  return (
    <Dialog title="Annoter la copie" onClose={onClose}>
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          save(text);
        }}
        className="grid grid-cols-1 gap-3"
      >
        <TextAreaField
          label="Annotation"
          hint="Entrée enregistre ; Maj + Entrée va à la ligne."
          rows={3}
          maxLength={MAX_COMMENT_LENGTH}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            form.current?.requestSubmit();
          }}
        />
        <TextField
          label={hasCode ? "Ligne visée (facultatif)" : "Passage visé (facultatif)"}
          hint={
            hasCode ? "Son numéro." : "Sélectionnez-le dans la copie, ou recopiez-en quelques mots."
          }
          autoComplete="off"
          maxLength={MAX_COMMENT_LENGTH}
          value={place}
          onChange={(event) => setPlace(event.target.value)}
        />
        {suggestions.length > 0 && (
          <fieldset className="grid min-w-0 grid-cols-1 gap-1">
            <legend className="mb-1 font-medium">Réutiliser une de vos annotations</legend>
            {suggestions.map((suggestion) => (
              <button
                key={suggestion}
                type="button"
                title={suggestion}
                onClick={() => save(suggestion)}
                className="truncate rounded-md border px-2.5 py-1.5 text-left hover:bg-sunken"
              >
                {suggestion}
              </button>
            ))}
          </fieldset>
        )}
        {problem && <Notice tone="bad">{problem}</Notice>}
        <Button type="submit" variant="primary" className="justify-self-start">
          Enregistrer l’annotation
        </Button>
      </form>
    </Dialog>
  );
}
