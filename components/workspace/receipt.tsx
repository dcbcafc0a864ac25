import { CircleCheck, Lock } from "lucide-react";
import type { ReactNode } from "react";
import type * as Y from "yjs";
import { useAnswer } from "@/components/editing/use-answer";
import type { SubmissionSummary } from "@/domain/drafts/versions";
import { formatDateTime } from "@/domain/time";
import { COPY_LABELS } from "./copies";
import { useLoaded } from "./use-loaded";
import { useReadCopy } from "./use-read-copy";

const LINE =
  "flex shrink-0 gap-2 border-b px-4 py-2 text-[0.8125rem] [&>svg]:mt-0.5 [&>svg]:size-4 [&>svg]:shrink-0";

interface ReceiptProps {
  copy: SubmissionSummary;
  doc: Y.Doc;
  frozen: boolean;
  timeZone: string;
}

export function Receipt({ copy, doc, frozen, timeZone }: ReceiptProps): ReactNode {
  const readCopy = useReadCopy();
  const handedIn = useLoaded(frozen ? undefined : copy.id, async () =>
    copy.answer ? { ok: true, data: copy.answer } : readCopy(copy.id),
  );
  const answer = useAnswer(doc);
  const edited = handedIn?.ok && JSON.stringify(handedIn.data) !== JSON.stringify(answer);
  return (
    <output
      aria-label="Reçu"
      className={`${LINE} ${edited ? "bg-surface text-muted" : "bg-ok-soft text-ok"}`}
    >
      <CircleCheck />
      <span>
        {COPY_LABELS[copy.kind]} le {formatDateTime(copy.createdAt, timeZone)}
        {copy.submittedBy && ` par ${copy.submittedBy}`}. Reçu nº&nbsp;
        <span className="font-mono">{copy.id.slice(0, 8)}</span>.
        {edited && <span className="font-medium text-ink"> Modifiée depuis.</span>}
      </span>
    </output>
  );
}

/** `copies` are this exercise's. */
export function FrozenNotice({ copies }: { copies: SubmissionSummary[] }): ReactNode {
  const late = copies.find((copy) => copy.kind === "late");
  return (
    <output className={`${LINE} bg-sunken print:hidden`}>
      <Lock />
      <span>
        Le temps est écoulé&nbsp;: votre réponse est figée.
        {late &&
          !late.accepted &&
          " Ce qui est arrivé après la fin est conservé comme version tardive, que votre enseignant peut accepter."}
        {late?.accepted && " Votre enseignant a accepté votre version tardive."}
      </span>
    </output>
  );
}
