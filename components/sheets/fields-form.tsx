"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { SelectField, TextAreaField, TextField } from "@/components/ui/fields";
import { FIELD_KINDS, type SheetField } from "@/domain/sheets/sheet";
import type { Editor } from "./editor";
import { ListEditor } from "./list-editor";

const ENTRIES: Partial<Record<SheetField["kind"], string>> = {
  single: "Options, une par ligne",
  multiple: "Options, une par ligne",
  table: "Colonnes, une par ligne",
};

export function FieldsForm({
  editor,
  initial,
}: {
  editor: Editor;
  initial: SheetField[];
}): ReactNode {
  const [list, setList] = useState(initial);
  const fields = list.map((field) => ({
    ...field,
    entries: ENTRIES[field.kind] ? field.entries.filter((entry) => entry.trim()) : [],
  }));
  return (
    <ActionForm
      action={editor.action}
      input={{ ...editor.at, kind: "fields", fields }}
      submit="Enregistrer"
    >
      <ListEditor<SheetField>
        noun="champ"
        list={list}
        blank={{ label: "", kind: "text", entries: [] }}
        onChange={setList}
      >
        {({ label, kind, entries }, change) => (
          <div className="grid min-w-0 grow gap-2 sm:grid-cols-[1fr_11rem]">
            <TextField
              label="Intitulé"
              value={label}
              required
              onChange={(event) => change({ label: event.target.value })}
            />
            <SelectField
              label="Type"
              value={kind}
              onChange={(event) => change({ kind: event.target.value as SheetField["kind"] })}
            >
              {Object.entries(FIELD_KINDS).map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </SelectField>
            {ENTRIES[kind] && (
              <TextAreaField
                label={ENTRIES[kind]}
                rows={3}
                className="sm:col-span-2"
                value={entries.join("\n")}
                onChange={(event) => change({ entries: event.target.value.split("\n") })}
              />
            )}
          </div>
        )}
      </ListEditor>
    </ActionForm>
  );
}
