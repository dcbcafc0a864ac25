"use client";

import { type ReactNode, useState } from "react";
import type { Action } from "@/domain/action-result";
import { DEFAULT_BUDGETS } from "@/domain/agents/limits";
import type { ModelSettings } from "@/domain/agents/model-settings";
import { ActionForm } from "../ui/action-form";
import { TextField } from "../ui/fields";

interface Props {
  settings: ModelSettings | null;
  save: Action;
}

export function ModelForm({ settings, save }: Props): ReactNode {
  const [apiKey, setApiKey] = useState("");
  const { callsPerStudent, callsPerSession } = settings ?? DEFAULT_BUDGETS;
  return (
    <ActionForm
      action={save}
      submit="Enregistrer"
      done={settings ? "Modèle enregistré." : undefined}
      onDone={() => setApiKey("")}
    >
      <TextField
        name="baseUrl"
        type="url"
        required
        label="Adresse de l’API"
        hint="Tout service compatible avec l’API d’OpenAI (OpenRouter, Ollama, vLLM…) ; l’adresse finit le plus souvent par /v1. Il recevra les messages et les instructions écrits par les étudiants, sans leur nom."
        defaultValue={settings?.baseUrl}
      />
      <TextField
        name="model"
        required
        label="Modèle"
        hint="Son identifiant chez ce service. Il doit savoir appeler des outils."
        defaultValue={settings?.model}
      />
      <TextField
        name="apiKey"
        type="password"
        autoComplete="new-password"
        label="Clé d’API"
        hint={
          settings?.hasKey
            ? "Une clé est enregistrée. Laissez ce champ vide pour la garder ; elle est effacée si vous changez de serveur."
            : "Facultative pour un service local. Elle reste sur le serveur et n’est jamais réaffichée."
        }
        value={apiKey}
        onChange={(event) => setApiKey(event.target.value)}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          name="callsPerStudent"
          type="number"
          min={1}
          required
          label="Appels par étudiant"
          hint="Dans une séance. La leçon sur le handoff en demande une dizaine."
          defaultValue={callsPerStudent}
        />
        <TextField
          name="callsPerSession"
          type="number"
          min={1}
          required
          label="Appels par séance"
          hint="Pour toute la classe, aperçus des enseignants compris."
          defaultValue={callsPerSession}
        />
      </div>
    </ActionForm>
  );
}
