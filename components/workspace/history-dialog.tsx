import { type ReactNode, useState } from "react";
import { AnswerView } from "@/components/answers/answer-view";
import type { Draft } from "@/components/drafts/use-draft";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { EmptyState } from "@/components/ui/layout";
import type { ActionResult } from "@/domain/action-result";
import type { Answer } from "@/domain/answers/answer";
import type { ExerciseSheet } from "@/domain/class-view";
import {
  type SubmissionSummary,
  VERSION_LABELS,
  type VersionSummary,
} from "@/domain/drafts/versions";
import { formatDateTime, formatTime } from "@/domain/time";
import { COPY_LABELS } from "./copies";
import { Loaded } from "./loaded";
import { useLoaded } from "./use-loaded";
import { useReadCopy } from "./use-read-copy";

interface HistoryDialogProps {
  sheet: ExerciseSheet;
  draft: Draft;
  /** This exercise's. */
  copies: SubmissionSummary[];
  /** Nothing once the draft is frozen. */
  onRestore?: (answer: Answer) => void;
  onClose: () => void;
}

interface Entry {
  id: string;
  label: string;
  createdAt: number;
  receipt?: string;
  read: () => Promise<ActionResult<Answer>>;
}

function Versions({
  sheet,
  draft,
  copies,
  onRestore,
  versions,
}: HistoryDialogProps & { versions: VersionSummary[] }): ReactNode {
  const readCopy = useReadCopy();
  const entries: Entry[] = [
    ...copies.map(({ id, kind, createdAt }) => ({
      id,
      createdAt,
      label: COPY_LABELS[kind],
      receipt: id,
      read: () => readCopy(id),
    })),
    ...versions.map(({ id, reason, createdAt }) => ({
      id,
      createdAt,
      label: VERSION_LABELS[reason],
      read: () => draft.version(id),
    })),
  ].toSorted((a, b) => b.createdAt - a.createdAt);
  const [selectedId, select] = useState(entries[0]?.id);
  const selected = entries.find(({ id }) => id === selectedId) ?? entries[0];

  if (!selected) {
    return (
      <EmptyState title="Aucune version pour l’instant">
        Vous retrouverez ici chaque copie rendue, et les sauvegardes prises pendant que vous écrivez
        ou avant une grande suppression.
      </EmptyState>
    );
  }
  return (
    <div className="grid gap-4 sm:h-[65dvh] sm:grid-cols-[13rem_minmax(0,1fr)]">
      <ul aria-label="Versions" className="max-h-40 space-y-0.5 overflow-y-auto sm:max-h-none">
        {entries.map(({ id, label, createdAt }) => (
          <li key={id}>
            <button
              type="button"
              aria-current={id === selected.id}
              onClick={() => select(id)}
              className="w-full rounded-md px-2.5 py-1.5 text-left -outline-offset-2 hover:bg-sunken aria-[current=true]:bg-accent-soft"
            >
              <span className="block font-medium">{label}</span>
              <span className="text-[0.8125rem] text-muted">
                {formatTime(createdAt, sheet.timeZone)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <Version entry={selected} sheet={sheet} onRestore={onRestore} />
    </div>
  );
}

function Version({
  entry,
  sheet,
  onRestore,
}: { entry: Entry } & Pick<HistoryDialogProps, "sheet" | "onRestore">): ReactNode {
  const result = useLoaded(entry.id, entry.read);
  return (
    <div className="flex min-h-0 flex-col gap-3">
      <div className="flex min-h-9 flex-wrap items-center justify-between gap-2">
        <p className="text-[0.8125rem] text-muted">
          {formatDateTime(entry.createdAt, sheet.timeZone)}
          {entry.receipt && <span className="block">Reçu nº&nbsp;{entry.receipt}</span>}
        </p>
        {onRestore && result?.ok && (
          <Button onClick={() => onRestore(result.data)}>Restaurer cette version</Button>
        )}
      </div>
      <section
        aria-label="Contenu de la version"
        tabIndex={0}
        className="min-h-0 flex-1 overflow-y-auto rounded-lg border bg-page p-3"
      >
        <Loaded result={result}>
          {(answer) => <AnswerView exercise={sheet.exercise} answer={answer} />}
        </Loaded>
      </section>
    </div>
  );
}

export function HistoryDialog(props: HistoryDialogProps): ReactNode {
  const history = useLoaded(props.draft.id, props.draft.history);
  return (
    <Dialog title="Historique" wide onClose={props.onClose}>
      <Loaded result={history}>{(versions) => <Versions {...props} versions={versions} />}</Loaded>
    </Dialog>
  );
}
