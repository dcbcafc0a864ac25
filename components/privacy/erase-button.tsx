"use client";

import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { DialogButton } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { type Actor, fullName } from "@/domain/accounts";
import type { Action } from "@/domain/action-result";

export function EraseButton({ person, action }: { person: Actor; action: Action }): ReactNode {
  return (
    <DialogButton
      variant="danger"
      label="Effacer cette personne"
      title={`Effacer ${fullName(person)}`}
    >
      <ActionForm
        action={action}
        input={{ userId: person.id }}
        submit="Effacer définitivement"
        variant="danger"
      >
        <p>
          {person.role === "student"
            ? "Son compte, ses travaux et ses notes seront effacés, sans retour possible. Son binôme garde la copie commune et sa propre note."
            : "Son compte et ses fiches importées seront effacés, sans retour possible. Ses séances et les notes déjà attribuées restent."}
        </p>
        <TextField
          label="Pour confirmer, saisissez son adresse"
          hint={person.email}
          name="email"
          autoComplete="off"
          required
        />
      </ActionForm>
    </DialogButton>
  );
}
