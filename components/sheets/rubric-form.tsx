"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { formatPoints, parsePoints } from "@/domain/grading/points";
import { FULL_MARK } from "@/domain/grading/rubric";
import type { SheetItem } from "@/domain/sheets/sheet";
import type { Editor } from "./editor";
import { ListEditor } from "./list-editor";

export function RubricForm({
  editor,
  initial,
}: {
  editor: Editor;
  initial: SheetItem[];
}): ReactNode {
  const [items, setItems] = useState(
    initial.map(({ label, points }) => ({ label, points: formatPoints(points) })),
  );
  const total = items.reduce((sum, item) => sum + Math.max(parsePoints(item.points) ?? 0, 0), 0);
  return (
    <ActionForm
      action={editor.action}
      input={{ ...editor.at, kind: "rubric", items }}
      submit="Enregistrer"
    >
      <ListEditor noun="critère" list={items} blank={{ label: "", points: "" }} onChange={setItems}>
        {({ label, points }, change) => (
          <div className="grid min-w-0 grow grid-cols-[1fr_4.5rem] gap-2">
            <TextField
              label="Critère"
              value={label}
              required
              onChange={(event) => change({ label: event.target.value })}
            />
            <TextField
              label="Points"
              value={points}
              required
              onChange={(event) => change({ points: event.target.value })}
            />
          </div>
        )}
      </ListEditor>
      <Notice tone={total === FULL_MARK ? "ok" : "warn"}>
        Total : {formatPoints(total)} sur 20. Des points négatifs font une pénalité, qui n’entre pas
        dans ce total.
      </Notice>
    </ActionForm>
  );
}
