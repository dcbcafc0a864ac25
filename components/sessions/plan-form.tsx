"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { Action } from "@/domain/action-result";
import type { SessionPlan } from "@/domain/session-plan";
import type { SessionChoices } from "@/domain/session-views";
import { ActionForm } from "../ui/action-form";
import { CheckField, SelectField, TextField } from "../ui/fields";
import { Notice } from "../ui/notice";

interface PlanFormProps extends SessionChoices {
  action: Action<{ id: string }>;
  /** Left out for a new session. */
  sessionId?: string;
  plan: SessionPlan;
  opened: boolean;
}

export function PlanForm({
  action,
  sessionId,
  plan,
  opened,
  modules,
  staff,
  timeZones,
}: PlanFormProps): ReactNode {
  const router = useRouter();
  const [duration, setDuration] = useState(String(plan.durationMinutes));
  const { moduleId, startsAt, durationMinutes, inPairs, scheduled } = plan;
  // A disabled field is not sent.
  const fixed = opened && { moduleId, startsAt, durationMinutes, inPairs, scheduled };
  return (
    <ActionForm
      action={action}
      input={{ sessionId, ...fixed }}
      submit={sessionId ? "Enregistrer" : "Créer la séance"}
      onDone={({ id }) => router.push(`/seances/${id}`)}
    >
      {opened && (
        <Notice>
          La séance a démarré : son module et son horaire ne changent plus. Ajoutez du temps depuis
          le déroulé.
        </Notice>
      )}
      <TextField
        label="Titre"
        name="title"
        defaultValue={plan.title}
        placeholder="Master 2, groupe A"
        required
      />
      <SelectField
        label="Module"
        name="moduleId"
        defaultValue={moduleId}
        disabled={opened}
        onChange={(event) =>
          setDuration(String(modules.find(({ id }) => id === event.target.value)?.minutes))
        }
      >
        {modules.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </SelectField>
      <fieldset className="min-w-0">
        <legend className="mb-1 text-sm font-medium">Enseignants</legend>
        <div className="grid max-h-56 overflow-y-auto rounded-md border px-3 py-1 sm:grid-cols-2">
          {staff.map(({ id, name, email }) => (
            <CheckField
              key={id}
              label={name}
              hint={email}
              name="instructorIds"
              value={id}
              defaultChecked={plan.instructorIds.includes(id)}
            />
          ))}
        </div>
      </fieldset>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Début"
          name="startsAt"
          type="datetime-local"
          defaultValue={startsAt}
          disabled={opened}
          required
        />
        <TextField
          label="Durée (minutes)"
          name="durationMinutes"
          type="number"
          min={1}
          value={duration}
          onChange={(event) => setDuration(event.target.value)}
          disabled={opened}
          required
        />
        <TextField
          label="Restitution (facultatif)"
          hint="Une indication : l’enseignant la marque lui-même comme tenue."
          name="restitutionAt"
          type="datetime-local"
          defaultValue={plan.restitutionAt}
        />
        <SelectField label="Fuseau horaire" name="timeZone" defaultValue={plan.timeZone}>
          {timeZones.map((zone) => (
            <option key={zone}>{zone}</option>
          ))}
        </SelectField>
      </div>
      <div>
        <CheckField
          label="En binômes"
          hint="Sinon, chacun travaille seul."
          name="inPairs"
          defaultChecked={inPairs}
          disabled={opened}
        />
        <CheckField
          label="Ouvrir et clore automatiquement à l’heure prévue"
          hint="Sinon, le temps court à partir du moment où l’enseignant démarre la séance."
          name="scheduled"
          defaultChecked={scheduled}
          disabled={opened}
        />
      </div>
    </ActionForm>
  );
}
