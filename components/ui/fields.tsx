import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

export const INPUT_CLASS =
  "min-h-9 w-full rounded-md border border-field bg-surface px-2.5 py-1.5 text-base placeholder:text-muted read-only:not-[select]:bg-sunken disabled:bg-sunken sm:text-sm";

interface Labelled {
  label: string;
  hint?: ReactNode;
  className?: string;
}

function Field({
  label,
  hint,
  className,
  children,
}: Labelled & {
  children: (control: { id: string; className: string; "aria-describedby"?: string }) => ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div className={clsx("grid content-start gap-1", className)}>
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      {children({
        id,
        className: INPUT_CLASS,
        "aria-describedby": hint ? `${id}-hint` : undefined,
      })}
      {hint && (
        <p id={`${id}-hint`} className="text-[0.8125rem] text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hint,
  className,
  ...props
}: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <Field {...{ label, hint, className }}>{(control) => <input {...control} {...props} />}</Field>
  );
}

export function TextAreaField({
  label,
  hint,
  className,
  ...props
}: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <Field {...{ label, hint, className }}>
      {(control) => <textarea {...control} {...props} />}
    </Field>
  );
}

export function SelectField({
  label,
  hint,
  className,
  ...props
}: Labelled & ComponentProps<"select">): ReactNode {
  return (
    <Field {...{ label, hint, className }}>{(control) => <select {...control} {...props} />}</Field>
  );
}

export function CheckField({
  label,
  hint,
  className,
  ...props
}: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <label className={clsx("flex items-start gap-2.5 py-1 text-sm", className)}>
      <input type="checkbox" className="mt-0.5 size-4 shrink-0" {...props} />
      <span>
        {label}
        {hint && <span className="block text-[0.8125rem] text-muted">{hint}</span>}
      </span>
    </label>
  );
}
