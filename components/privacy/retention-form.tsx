"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { CheckField, SelectField } from "@/components/ui/fields";
import type { Action } from "@/domain/action-result";
import { counted } from "@/domain/plural";

interface RetentionFormProps {
  current: number;
  choices: { months: number; label: string; expired: number }[];
  action: Action;
}

export function RetentionForm({ current, choices, action }: RetentionFormProps): ReactNode {
  const [months, setMonths] = useState(current);
  const erasing = choices.find((choice) => choice.months === months)?.expired ?? 0;
  return (
    <ActionForm
      action={action}
      input={{ months, erasing }}
      submit="Enregistrer la durée"
      done="Durée enregistrée."
    >
      <SelectField
        label="Durée après l’archivage"
        hint="Passé ce délai, la séance est effacée avec ses brouillons, ses copies, ses photos et ses notes. Les comptes restent."
        className="[&_select]:max-w-48"
        value={months}
        onChange={(event) => setMonths(Number(event.target.value))}
      >
        {choices.map((choice) => (
          <option key={choice.months} value={choice.months}>
            {choice.label}
          </option>
        ))}
      </SelectField>
      {erasing > 0 && (
        <CheckField
          key={months}
          required
          className="rounded-md bg-warn-soft px-3 py-2"
          label={`Effacer définitivement ${counted(erasing, "séance qui a", "séances qui ont")} déjà dépassé cette durée`}
        />
      )}
    </ActionForm>
  );
}
