import type { ReactNode } from "react";
import { PointsList } from "@/components/modules/points-list";
import { DialogButton } from "@/components/ui/dialog";
import { Card } from "@/components/ui/layout";
import { counted } from "@/domain/plural";
import type { SheetReview } from "@/domain/sheets/review";
import { FIELD_KINDS } from "@/domain/sheets/sheet";
import type { Editor } from "./editor";
import { FieldsForm } from "./fields-form";
import { RubricForm } from "./rubric-form";

interface ExerciseSetupProps {
  editor: Editor;
  exercise: NonNullable<SheetReview["exercise"]>;
}

export function ExerciseSetup({ editor, exercise }: ExerciseSetupProps): ReactNode {
  const { fields, items, points } = exercise;
  return (
    <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
      <Card
        title="Champs de réponse"
        actions={
          <DialogButton wide size="sm" label="Modifier les champs" title="Champs de réponse">
            <FieldsForm editor={editor} initial={fields} />
          </DialogButton>
        }
      >
        <ul className="divide-y text-sm">
          {fields.map(({ label, kind, entries }, index) => (
            <li key={index} className="py-1.5 wrap-anywhere">
              {label}
              <span className="block text-muted">
                {[FIELD_KINDS[kind], ...entries].join(" · ")}
              </span>
            </li>
          ))}
        </ul>
      </Card>
      <Card
        title="Barème, sur 20"
        actions={
          <DialogButton wide size="sm" label="Modifier le barème" title="Barème, sur 20">
            <RubricForm editor={editor} initial={items} />
          </DialogButton>
        }
      >
        <PointsList items={items} />
        {points !== undefined && points !== 20 && (
          <p className="mt-2 text-sm text-muted">
            Votre feuille annonce {counted(points, "point")}. Chaque exercice est ici noté sur 20 :
            pour garder vos proportions, réglez les coefficients dans les notes de la séance.
          </p>
        )}
      </Card>
    </div>
  );
}
