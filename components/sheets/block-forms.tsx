import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { SelectField, TextAreaField, TextField } from "@/components/ui/fields";
import type { ReviewedBlock } from "@/domain/sheets/review";
import type { Editor } from "./editor";

interface BlockFormProps {
  editor: Editor;
  sections: string[];
  /** Without it, the form adds a passage. */
  block?: ReviewedBlock;
}

export function BlockForm({ editor, sections, block }: BlockFormProps): ReactNode {
  const edit = block ? { kind: "rewrite", block: block.index } : { kind: "add" };
  return (
    <ActionForm action={editor.action} input={{ ...editor.at, ...edit }} submit="Enregistrer">
      <TextAreaField
        label="Texte, en Markdown"
        hint={block && "Videz-le pour supprimer le passage."}
        name="text"
        rows={12}
        defaultValue={block?.text}
        className="[&_textarea]:font-mono"
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <SelectField label="Place" name="place" defaultValue={block?.place}>
          <option value="statement">Énoncé : visible des étudiants</option>
          <option value="corrige">Corrigé : visible au déverrouillage</option>
          <option value="withheld">Retenu : jamais visible</option>
        </SelectField>
        {block && (
          <SelectField label="Partie" name="toSection" defaultValue={editor.at.section}>
            {sections.map((title, index) => (
              <option key={index} value={index}>
                {title}
              </option>
            ))}
          </SelectField>
        )}
      </div>
    </ActionForm>
  );
}

export function SplitForm({ editor, block }: { editor: Editor; block: ReviewedBlock }): ReactNode {
  return (
    <ActionForm
      action={editor.action}
      input={{ ...editor.at, kind: "split", block: block.index }}
      submit="Créer l’exercice"
    >
      <TextField
        label="Titre du nouvel exercice"
        hint="Ce passage et les suivants en feront partie, chacun de son côté."
        name="title"
        required
      />
    </ActionForm>
  );
}
