import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { MAX_REASON_LENGTH } from "@/domain/grading/limits";
import type { PartMarks } from "@/domain/grading/marks";
import { formatPoints } from "@/domain/grading/points";
import type { RubricPart } from "@/domain/grading/rubric";
import { PointsInput } from "./points-input";

interface OverrideDialogProps {
  part: RubricPart;
  override: PartMarks["override"];
  onChange: (override: PartMarks["override"]) => void;
  onClose: () => void;
}

export function OverrideDialog({
  part,
  override,
  onChange,
  onClose,
}: OverrideDialogProps): ReactNode {
  const [points, setPoints] = useState(override?.points);
  const [reason, setReason] = useState(override?.reason ?? "");
  const max = part.checked?.max ?? 0;

  function finish(result: PartMarks["override"]): void {
    onChange(result);
    onClose();
  }
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (points !== undefined) finish({ points, reason: reason.trim() });
  }

  return (
    <Dialog title={`${part.title}\u00a0: points des vérifications`} onClose={onClose}>
      <form onSubmit={submit} className="grid gap-4">
        <label className="flex items-center gap-2 font-medium">
          Points <PointsInput required value={points} max={max} onChange={setPoints} /> sur{" "}
          {formatPoints(max)}
        </label>
        <TextField
          label="Motif"
          hint="L’étudiant le lira sur sa copie."
          required
          pattern=".*\S.*"
          maxLength={MAX_REASON_LENGTH}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
        <div className="flex flex-wrap gap-2">
          <Button type="submit" variant="primary">
            Appliquer
          </Button>
          {override && (
            <Button onClick={() => finish(undefined)}>Rétablir les points automatiques</Button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
