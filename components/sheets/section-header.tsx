import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { DialogButton } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import type { SheetReview } from "@/domain/sheets/review";
import type { Editor } from "./editor";

interface TitleProps {
  editor: Editor;
  title: string;
  minutes?: number;
}

function TitleForm({
  editor,
  kind,
  title,
  minutes,
}: TitleProps & { kind: "module" | "exercise" }): ReactNode {
  return (
    <ActionForm action={editor.action} input={{ ...editor.at, kind }} submit="Enregistrer">
      <TextField label="Titre" name="title" defaultValue={title} required />
      <TextField
        label="Durée, en minutes"
        name="minutes"
        inputMode="numeric"
        defaultValue={minutes}
        required={kind === "module"}
      />
    </ActionForm>
  );
}

export function ModuleSettings(props: TitleProps): ReactNode {
  return (
    <DialogButton label="Renommer le module" title="Titre et durée du module">
      <TitleForm {...props} kind="module" />
    </DialogButton>
  );
}

export function SectionHeader({
  editor,
  exercise,
}: {
  editor: Editor;
  exercise: SheetReview["exercise"];
}): ReactNode {
  if (!exercise) return <h2 className="text-lg font-semibold">Introduction</h2>;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <h2 className="mr-auto min-w-0 text-lg font-semibold wrap-anywhere">
        {exercise.title}
        {exercise.minutes && (
          <span className="text-sm font-normal text-muted"> · {exercise.minutes}&nbsp;min</span>
        )}
      </h2>
      <DialogButton size="sm" label="Titre et durée" title="Titre et durée de l’exercice">
        <TitleForm
          editor={editor}
          kind="exercise"
          title={exercise.title}
          minutes={exercise.minutes}
        />
      </DialogButton>
      <ActionButton
        key={editor.at.version}
        size="sm"
        action={editor.action}
        input={{ ...editor.at, kind: "merge" }}
        confirm={{
          title: "Ce n’est pas un exercice à part ?",
          text: "Ses passages rejoindront la partie précédente, chacun de son côté. Ses champs et son barème seront perdus.",
          submit: "Fusionner",
        }}
      >
        Fusionner avec la partie précédente
      </ActionButton>
    </div>
  );
}
