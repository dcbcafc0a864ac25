import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { PointsInput } from "@/components/desk/points-input";
import { Button } from "@/components/ui/button";
import { INPUT_CLASS } from "@/components/ui/fields";
import { FULL_MARK, type Hundredths } from "@/domain/grading/rubric";
import { randomId } from "@/domain/random-id";

/** NaN while the field is empty or wrong, which stops the form from being sent. */
export function RequiredPoints(props: {
  label: string;
  value: Hundredths;
  min?: Hundredths;
  onChange: (points: Hundredths) => void;
}): ReactNode {
  const { label, value, min, onChange } = props;
  return (
    <PointsInput
      required
      aria-label={label}
      min={min}
      max={FULL_MARK}
      value={Number.isNaN(value) ? undefined : value}
      onChange={(points) => onChange(points ?? Number.NaN)}
    />
  );
}

export interface Line {
  id: string;
  label: string;
  points: Hundredths;
}

interface RubricLinesProps {
  /** « critère » or « plafond » */
  noun: string;
  lines: Line[];
  min?: Hundredths;
  onChange: (lines: Line[]) => void;
}

export function RubricLines({ noun, lines, min, onChange }: RubricLinesProps): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-2">
      {lines.map((line, index) => (
        <div key={line.id} className="flex flex-wrap items-start justify-end gap-2">
          <textarea
            required
            rows={1}
            aria-label={`Libellé du ${noun} ${index + 1}`}
            value={line.label}
            onChange={(event) =>
              onChange(lines.with(index, { ...line, label: event.target.value }))
            }
            className={`${INPUT_CLASS} field-sizing-content min-w-0 flex-1 basis-64`}
          />
          <RequiredPoints
            label={`Points du ${noun} ${index + 1}`}
            value={line.points}
            min={min}
            onChange={(points) => onChange(lines.with(index, { ...line, points }))}
          />
          <Button
            variant="quiet"
            aria-label={`Supprimer le ${noun} ${index + 1}`}
            onClick={() => onChange(lines.toSpliced(index, 1))}
          >
            <Trash2 />
          </Button>
        </div>
      ))}
      <Button
        size="sm"
        className="justify-self-start"
        onClick={() => onChange([...lines, { id: randomId(), label: "", points: Number.NaN }])}
      >
        <Plus /> Ajouter un {noun}
      </Button>
    </div>
  );
}
