import type { ReactNode } from "react";
import type { Action } from "@/domain/action-result";
import { ActionForm } from "../ui/action-form";
import { DialogButton } from "../ui/dialog";
import { TextField } from "../ui/fields";

export function AddMinutes({
  sessionId,
  action,
  label,
}: {
  sessionId: string;
  action: Action;
  label: string;
}): ReactNode {
  return (
    <DialogButton label={label} title={label}>
      <ActionForm action={action} input={{ sessionId }} submit="Ajouter">
        <TextField
          label="Minutes pour toute la classe"
          name="minutes"
          type="number"
          min={1}
          defaultValue={10}
          required
        />
      </ActionForm>
    </DialogButton>
  );
}
