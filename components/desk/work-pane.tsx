import { type ReactNode, type Ref, useImperativeHandle, useRef, useState } from "react";
import { StarButton } from "@/components/classroom/star-button";
import { selectedPassage, shownKeys } from "@/components/marked-copy/passages";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Action } from "@/domain/action-result";
import { anchorAtLine } from "@/domain/grading/anchors";
import type { Desk, QueueEntry } from "@/domain/grading/desk-views";
import { withNote, withoutNote } from "@/domain/grading/edit-marks";
import type { Anchor, Marks, Note } from "@/domain/grading/marks";
import { randomId } from "@/domain/random-id";
import { KeyCap } from "./key-cap";
import { NoteDialog } from "./note-dialog";
import type { Sheet } from "./sheet";
import { VersionPicker } from "./version-picker";
import { WorkView } from "./work-view";

export interface WorkPaneHandle {
  annotate: () => void;
}

interface WorkPaneProps {
  ref: Ref<WorkPaneHandle>;
  desk: Desk;
  sheet: Sheet;
  flag: QueueEntry["flag"];
  partId?: string;
  named: boolean;
  earlierNotes: string[];
  acceptLate: Action;
  onEdit: (change: (marks: Marks) => Marks) => void;
  onNote: (text: string) => void;
}

/** One team's work, in the version that the grader picks, with its notes. */
export function WorkPane(props: WorkPaneProps): ReactNode {
  const { ref, desk, sheet, flag, partId, named, earlierNotes, acceptLate, onEdit, onNote } = props;
  const { copy, marks } = sheet;
  const root = useRef<HTMLDivElement>(null);
  const [pickedId, setPickedId] = useState<string>();
  const [draft, setDraft] = useState<{ note: Note; keys: string[] } | null>(null);
  const shown = copy.versions.find(({ id }) => id === pickedId) ?? copy.versions[0];
  const graded = shown && shown.id === copy.counted?.id ? shown : undefined;

  function open(note: Note): void {
    if (root.current) setDraft({ note, keys: shownKeys(root.current) });
  }
  function annotateAt(anchor: Anchor | null): void {
    open({
      id: randomId(),
      authorId: desk.graderId,
      text: "",
      partId,
      anchor: anchor ?? undefined,
    });
  }
  function annotate(): void {
    if (!graded || !root.current) return;
    const selection = getSelection();
    const row = selection?.isCollapsed
      ? null
      : selection?.anchorNode?.parentElement?.closest<HTMLElement>("[data-line]");
    annotateAt(
      row ? anchorAtLine(graded.answer, Number(row.dataset.line)) : selectedPassage(root.current),
    );
  }
  useImperativeHandle(ref, () => ({ annotate }));
  if (!shown) return null;

  const commands = graded && {
    onLine: (line: number) => annotateAt(anchorAtLine(graded.answer, line)),
    onEdit: open,
    onRemove: ({ id }: Note) => onEdit((now) => withoutNote(now, id)),
  };
  const star = {
    sessionId: desk.sessionId,
    exerciseId: desk.exercise.id,
    teamId: copy.teamId,
    submissionId: shown.id,
  };
  return (
    <div ref={root} className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <p className="min-w-0 flex-1 text-sm font-medium">
          {named
            ? copy.members.map(({ name }) => name).join(", ")
            : copy.members.length > 1
              ? "Copie d’équipe, anonyme"
              : "Copie anonyme"}
        </p>
        <StarButton {...star} partId={partId} />
        {graded && (
          <Button size="sm" aria-keyshortcuts="C" onClick={annotate}>
            Annoter <KeyCap>C</KeyCap>
          </Button>
        )}
      </div>
      {flag === "resubmitted" && (
        <Notice tone="warn">
          Cette copie a été rendue de nouveau après sa correction. Vos critères sont
          conservés&nbsp;: relisez-la, puis validez.
        </Notice>
      )}
      <VersionPicker
        {...{ copy, shown, acceptLate }}
        timeZone={desk.timeZone}
        onShow={setPickedId}
      />
      <WorkView
        exercise={desk.exercise}
        version={shown}
        partId={partId}
        notes={graded ? marks.notes : []}
        commands={commands}
        star={star}
      />
      {draft && graded && (
        <NoteDialog
          {...draft}
          answer={graded.answer}
          hasCode={!!desk.exercise.code && !desk.exercise.parts.some(({ id }) => id === partId)}
          earlier={earlierNotes}
          onSave={(note) => {
            onEdit((now) => withNote(now, note));
            onNote(note.text);
          }}
          onClose={() => setDraft(null)}
        />
      )}
    </div>
  );
}
