import { type ReactNode, useId } from "react";
import type { Field, FormPart } from "@/domain/content/fields";
import { ChoiceInput } from "./choice-input";
import { DiagramInput } from "./diagram-input";
import { FormContext, type FormState } from "./form-context";
import { TableInput } from "./table-input";
import { TextInput } from "./text-input";

function FormField({ field, parts }: { field: Field; parts: FormPart[] }): ReactNode {
  const id = useId();
  const control = {
    answerKey: field.id,
    "aria-labelledby": `${id}label`,
    "aria-describedby": field.hint && `${id}hint`,
  };
  return (
    <div className={field.kind === "table" ? "" : "break-inside-avoid"}>
      <div className="mb-1.5 break-after-avoid">
        <p id={`${id}label`} className="text-sm font-medium">
          {field.label}
          {field.optional && <span className="font-normal text-muted"> (facultatif)</span>}
        </p>
        {field.hint && (
          <p id={`${id}hint`} className="mt-0.5 text-[0.8125rem] text-muted">
            {field.hint}
          </p>
        )}
      </div>
      {field.kind === "choice" && <ChoiceInput question={field} {...control} />}
      {field.kind === "text" && <TextInput rows={field.lines} {...control} />}
      {field.kind === "diagram" && <DiagramInput label={field.label} {...control} />}
      {field.kind === "table" && <TableInput table={field} parts={parts} />}
    </div>
  );
}

/** The form that an exercise declares, bound to a draft. */
export function AnswerForm({ parts, ...form }: FormState & { parts: FormPart[] }): ReactNode {
  return (
    <FormContext value={form}>
      <div className="mx-auto max-w-4xl divide-y px-4 sm:px-6 print:px-0">
        {parts.map((part) => (
          <section key={part.id} aria-labelledby={`partie-${part.id}`} className="space-y-5 py-6">
            <h2 id={`partie-${part.id}`} className="break-after-avoid font-semibold tracking-tight">
              {part.title}
            </h2>
            {part.fields.map((field) => (
              <FormField key={field.id} field={field} parts={parts} />
            ))}
          </section>
        ))}
      </div>
    </FormContext>
  );
}
