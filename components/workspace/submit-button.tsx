import { Send } from "lucide-react";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import type { Draft } from "@/components/drafts/use-draft";
import { controlId } from "@/components/form/form-context";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { ActionResult } from "@/domain/action-result";
import { emptySlots, type Slot } from "@/domain/answers/completion";
import type { ExerciseSheet } from "@/domain/class-view";
import { answerOf } from "@/domain/drafts/document";
import type { SubmissionSummary } from "@/domain/drafts/versions";
import { counted } from "@/domain/plural";
import { selectPaneOf } from "./pane-tabs";

interface SubmitButtonProps {
  exercise: ExerciseSheet["exercise"];
  draft: Draft;
  onResult: (result: ActionResult<SubmissionSummary>) => void;
}

/** Hands in at once, unless something is still empty: then it says what, and lets the student decide. */
export function SubmitButton({ exercise, draft, onResult }: SubmitButtonProps): ReactNode {
  const [empty, setEmpty] = useState<Slot[]>([]);
  const [pending, setPending] = useState(false);
  const close = (): void => setEmpty([]);

  async function submit(): Promise<void> {
    close();
    setPending(true);
    onResult(await draft.submit());
    setPending(false);
  }

  function review(): void {
    if (pending) return;
    const slots = emptySlots(exercise, answerOf(draft.doc));
    if (slots.length === 0) void submit();
    else setEmpty(slots);
  }

  function goTo({ key }: Slot): void {
    const control = document.getElementById(controlId(key));
    flushSync(() => {
      close();
      if (control) selectPaneOf(control);
    });
    control?.scrollIntoView({ block: "center" });
    control?.focus();
  }

  return (
    <>
      <Button variant="primary" aria-disabled={pending} onClick={review}>
        <Send /> Rendre
      </Button>
      {empty.length > 0 && (
        <Dialog
          title={`${counted(empty.length, "élément reste", "éléments restent")} à remplir`}
          onClose={close}
        >
          <p className="text-muted">
            Vous pouvez rendre une copie incomplète, puis la rendre à nouveau jusqu’à la fin du
            temps.
          </p>
          <div className="my-4 flex flex-wrap gap-2">
            <Button variant="primary" onClick={submit}>
              Rendre quand même
            </Button>
            <Button onClick={close}>Continuer à travailler</Button>
          </div>
          <div className="max-h-[45dvh] space-y-3 overflow-y-auto border-t pt-3">
            {[...new Set(empty.map((slot) => slot.group))].map((title) => (
              <section key={title}>
                <h3 className="font-medium">{title}</h3>
                <ul>
                  {empty
                    .filter((slot) => slot.group === title)
                    .map((slot) => (
                      <li key={slot.key}>
                        <button
                          type="button"
                          onClick={() => goTo(slot)}
                          className="w-full rounded-md px-2 py-1 text-left text-muted -outline-offset-2 hover:bg-sunken hover:text-ink"
                        >
                          {slot.label}
                        </button>
                      </li>
                    ))}
                </ul>
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
