import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";

interface ListEditorProps<T> {
  /** In lower case: « champ », « critère ». */
  noun: string;
  list: T[];
  blank: T;
  onChange: (list: T[]) => void;
  children: (entry: T, change: (changes: Partial<T>) => void) => ReactNode;
}

export function ListEditor<T>({
  noun,
  list,
  blank,
  onChange,
  children,
}: ListEditorProps<T>): ReactNode {
  return (
    <>
      {list.map((entry, index) => (
        <fieldset
          key={index}
          aria-label={`${noun} ${index + 1}`}
          className="flex min-w-0 items-start gap-2 border-b pb-4"
        >
          {children(entry, (changes) => onChange(list.with(index, { ...entry, ...changes })))}
          <Button
            variant="quiet"
            className="mt-6"
            aria-label={`Retirer le ${noun} ${index + 1}`}
            onClick={() => onChange(list.toSpliced(index, 1))}
          >
            <Trash2 aria-hidden />
          </Button>
        </fieldset>
      ))}
      <Button size="sm" className="justify-self-start" onClick={() => onChange([...list, blank])}>
        <Plus aria-hidden /> Ajouter un {noun}
      </Button>
    </>
  );
}
