import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import type { Action } from "@/domain/action-result";
import { counted } from "@/domain/plural";
import type { SheetReview } from "@/domain/sheets/review";

export function ConfirmSheet({
  action,
  review,
}: {
  action: Action;
  review: SheetReview;
}): ReactNode {
  const withheld = review.sections.reduce((total, section) => total + section.withheld, 0);
  const bare = review.sections.filter((section) => section.lacksCorrige).length;
  return (
    <ActionButton
      variant="primary"
      action={action}
      input={{ id: review.id, version: review.version }}
      confirm={{
        title: "Aucune réponse ne reste visible ?",
        submit: "J’ai relu, je confirme",
        text: (
          <>
            <p>
              Les étudiants verront les titres, l’introduction et les énoncés, tels que leur colonne
              les montre. Les corrigés attendront le déverrouillage.
            </p>
            {withheld > 0 && (
              <p>
                {counted(
                  withheld,
                  "passage retenu ne leur sera jamais montré",
                  "passages retenus ne leur seront jamais montrés",
                )}
                .
              </p>
            )}
            {bare > 0 && (
              <p className="font-medium text-warn">
                {counted(bare, "exercice n’a pas de corrigé", "exercices n’ont pas de corrigé")} :
                vérifiez que la réponse n’est pas restée dans l’énoncé.
              </p>
            )}
          </>
        ),
      }}
    >
      Confirmer le module
    </ActionButton>
  );
}
