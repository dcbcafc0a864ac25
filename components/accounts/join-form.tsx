"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Action } from "@/domain/action-result";
import { ActionForm } from "../ui/action-form";
import { TextField } from "../ui/fields";

export function CodeField({ code }: { code?: string }): ReactNode {
  return (
    <TextField
      label="Code de la séance"
      hint="Il est affiché sur l’écran de la salle."
      name="code"
      defaultValue={code}
      autoComplete="off"
      autoCapitalize="characters"
      spellCheck={false}
      required
    />
  );
}

export function JoinForm({
  action,
  code,
}: {
  action: Action<{ sessionId: string }>;
  code?: string;
}): ReactNode {
  const router = useRouter();
  return (
    <ActionForm
      action={action}
      submit="Rejoindre"
      refresh={false}
      onDone={({ sessionId }) => router.push(`/classe/${sessionId}`)}
    >
      <CodeField code={code} />
    </ActionForm>
  );
}
