import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Button } from "@/components/ui/button";
import { Badge, Notice } from "@/components/ui/notice";
import type { Action } from "@/domain/action-result";
import type { CopyVersion, DeskCopy } from "@/domain/grading/desk-views";
import { formatOutOf } from "@/domain/grading/mark-labels";
import { toHundredths } from "@/domain/grading/points";
import { sum } from "@/domain/grading/score-copy";
import { formatDateTime } from "@/domain/time";
import { PRESSED } from "./switch";

const KINDS = {
  manual: "Copie rendue le",
  automatic: "Copie automatique du",
  late: "Version tardive du",
};

interface VersionPickerProps {
  copy: DeskCopy;
  shown: CopyVersion;
  timeZone: string;
  acceptLate: Action;
  onShow: (id: string) => void;
}

function describe(
  { kind, createdAt, checkState, criteria }: CopyVersion,
  timeZone: string,
): string {
  const total = (key: "score" | "max"): number =>
    sum(criteria.map((criterion) => toHundredths(criterion[key])));
  const checks = checkState === "done" ? ` · ${formatOutOf(total("score"), total("max"))}` : "";
  return `${KINDS[kind]} ${formatDateTime(createdAt, timeZone)}${checks}`;
}

export function VersionPicker({
  copy,
  shown,
  timeZone,
  acceptLate,
  onShow,
}: VersionPickerProps): ReactNode {
  const counts = shown.id === copy.counted?.id;
  return (
    <>
      {copy.versions.length < 2 ? (
        <p className="-mt-3 text-[0.8125rem] text-muted">{describe(shown, timeZone)}</p>
      ) : (
        <fieldset aria-label="Versions" className="flex flex-wrap gap-2">
          {copy.versions.map((version) => (
            <Button
              key={version.id}
              size="sm"
              aria-pressed={version.id === shown.id}
              onClick={() => onShow(version.id)}
              className={PRESSED}
            >
              {describe(version, timeZone)}
              {version.id === copy.counted?.id && <Badge tone="ok">Retenue</Badge>}
              {version.waiting && <Badge tone="warn">À examiner</Badge>}
            </Button>
          ))}
        </fieldset>
      )}
      {shown.afterCorrige && (
        <Notice tone="bad">
          Cette version est arrivée après la restitution ou l’ouverture d’un corrigé.
        </Notice>
      )}
      {shown.waiting && (
        <Notice tone="warn" className="flex flex-wrap items-center justify-between gap-2">
          Arrivée après l’échéance, cette version ne compte que si vous l’acceptez.
          <ActionButton
            size="sm"
            action={acceptLate}
            input={{ submissionId: shown.id }}
            confirm={{
              title: "Accepter cette version\u00a0?",
              text: "Elle sera notée à la place de celle qui est retenue.",
              submit: "Accepter",
            }}
          >
            Accepter cette version
          </ActionButton>
        </Notice>
      )}
      {!counts && !shown.waiting && (
        <Notice tone="neutral">
          Cette version n’est pas celle qui est notée&nbsp;: le barème porte sur la version retenue.
        </Notice>
      )}
    </>
  );
}
