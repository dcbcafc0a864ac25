"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { CheckField, INPUT_CLASS } from "@/components/ui/fields";
import { Badge, Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Action } from "@/domain/action-result";
import type { ChoiceGroup, GroupOutcome } from "@/domain/grading/desk-views";
import { formatSigned } from "@/domain/grading/mark-labels";
import { counted } from "@/domain/plural";

interface ChoiceGroupRowProps {
  group: ChoiceGroup;
  input: object;
  markGroup: Action<GroupOutcome>;
}

export function ChoiceGroupRow({ group, input, markGroup }: ChoiceGroupRowProps): ReactNode {
  const { run, pending, error } = useAction(markGroup);
  const [itemId, setItemId] = useState(group.items.find(({ proposed }) => proposed)?.id ?? "");
  const [includeValidated, setIncludeValidated] = useState(false);
  const [outcome, setOutcome] = useState<GroupOutcome | null>(null);
  const item = group.items.find(({ id }) => id === itemId);
  const mark = (ticked: boolean): void =>
    run({ ...input, groupId: group.id, itemId, ticked, includeValidated }, setOutcome);

  return (
    <fieldset
      aria-label={group.label}
      className="grid min-w-0 grid-cols-1 gap-x-4 gap-y-2 py-3 text-sm md:grid-cols-[14rem_minmax(0,1fr)]"
    >
      <p>
        <span className="block font-medium">{group.label}</span>
        <span className="text-muted">{counted(group.copies, "copie")}</span>
      </p>
      <div className="grid grid-cols-1 gap-1">
        <div className="flex flex-wrap gap-2">
          <span className="min-w-0 flex-1 basis-60">
            <select
              aria-label="Critère"
              value={itemId}
              onChange={(event) => setItemId(event.target.value)}
              className={`${INPUT_CLASS} truncate`}
            >
              <option value="">Choisir un critère…</option>
              {group.items.map(({ id, label, points }) => (
                <option key={id} value={id}>
                  {formatSigned(points)} · {label}
                </option>
              ))}
            </select>
          </span>
          <Button disabled={!item} aria-disabled={pending} onClick={() => mark(true)}>
            Cocher pour le groupe
          </Button>
          <Button
            variant="quiet"
            disabled={!item?.ticked}
            aria-disabled={pending}
            onClick={() => mark(false)}
          >
            Décocher
          </Button>
        </div>
        {item && (
          <p className="text-[0.8125rem] text-muted">
            {item.proposed && <Badge tone="warn">Proposé</Badge>} Coché sur{" "}
            {counted(item.ticked, "copie")} du groupe.
          </p>
        )}
        {item && group.validated > 0 && (
          <CheckField
            label={`Modifier aussi les copies déjà validées (${group.validated})`}
            checked={includeValidated}
            onChange={(event) => setIncludeValidated(event.target.checked)}
          />
        )}
        {error && <Notice tone="bad">{error}</Notice>}
        {outcome && !error && (
          <Notice tone="ok">
            {counted(outcome.changed, "copie modifiée", "copies modifiées")}.
            {outcome.spared > 0 &&
              ` ${counted(outcome.spared, "copie déjà notée reste telle quelle", "copies déjà notées restent telles quelles")}.`}
          </Notice>
        )}
      </div>
    </fieldset>
  );
}
