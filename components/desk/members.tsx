import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { DialogButton } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import type { Action } from "@/domain/action-result";
import { ofName } from "@/domain/elision";
import type { CopyMember } from "@/domain/grading/desk-views";
import { MAX_REASON_LENGTH } from "@/domain/grading/limits";
import { formatSigned } from "@/domain/grading/mark-labels";

interface MembersProps {
  members: CopyMember[];
  named: boolean;
  adjust: Action;
}

/** Both members of a pair get the copy's mark, unless one is adjusted here. */
export function Members({ members, named, adjust }: MembersProps): ReactNode {
  if (members.length < 2 && !members[0]?.adjustment) return null;
  return (
    <section aria-label="Notes individuelles" className="grid gap-1 px-2 text-sm">
      <h2 className="font-semibold">Notes individuelles</h2>
      {members.map(({ userId, name, adjustment }, index) => {
        const label = named ? name : `Membre ${index + 1}`;
        const basePoints = adjustment?.points ?? 0;
        return (
          <div key={userId} className="flex items-center gap-2">
            <p className="min-w-0 flex-1 wrap-anywhere">
              {label}&nbsp;:{" "}
              <span className="text-muted">
                {adjustment
                  ? `${formatSigned(adjustment.points)} (${adjustment.reason})`
                  : "la note de la copie"}
              </span>
            </p>
            <DialogButton
              size="sm"
              label={
                <>
                  Ajuster<span className="sr-only"> la note {ofName(label)}</span>
                </>
              }
              title={`Ajuster la note ${ofName(name)}`}
            >
              <ActionForm
                action={adjust}
                input={{ userId, basePoints }}
                submit="Ajuster la note"
                refresh={false}
              >
                <TextField
                  name="points"
                  label="Points ajoutés ou retirés"
                  hint="Par exemple +1 ou −2,5. Avec 0, l’ajustement est supprimé."
                  required
                  defaultValue={adjustment ? formatSigned(basePoints) : ""}
                />
                <TextField
                  name="reason"
                  label="Motif"
                  hint="Seul cet étudiant le lira."
                  maxLength={MAX_REASON_LENGTH}
                  defaultValue={adjustment?.reason}
                />
              </ActionForm>
            </DialogButton>
          </div>
        );
      })}
    </section>
  );
}
