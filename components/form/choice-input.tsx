import clsx from "clsx";
import type { AriaAttributes, ReactNode } from "react";
import type { ChoiceQuestion } from "@/domain/answers/values";
import { setChoices, toggleChoice } from "@/domain/drafts/document";
import { controlId, useForm } from "./form-context";

interface ChoiceInputProps extends AriaAttributes {
  question: ChoiceQuestion;
  answerKey: string;
  /** In a table's cell: no frame around each option. */
  compact?: boolean;
}

export function ChoiceInput({
  question,
  answerKey,
  compact,
  ...aria
}: ChoiceInputProps): ReactNode {
  const { doc, answer, readOnly } = useForm();
  const chosen = answer.choices[answerKey] ?? [];
  return (
    <fieldset
      {...aria}
      disabled={readOnly}
      className={clsx("flex min-w-0 flex-wrap text-sm", compact ? "gap-x-4" : "gap-2")}
    >
      {question.options.map(({ id, label }, index) => (
        <label
          key={id}
          className={clsx(
            "flex items-center gap-2 has-enabled:cursor-pointer",
            compact
              ? "min-h-7 has-checked:font-medium"
              : "min-h-9 rounded-md border bg-surface px-3 has-checked:border-accent has-checked:bg-accent-soft",
          )}
        >
          <input
            id={index === 0 ? controlId(answerKey) : undefined}
            type={question.multiple ? "checkbox" : "radio"}
            name={answerKey}
            checked={chosen.includes(id)}
            onChange={({ target }) =>
              question.multiple
                ? toggleChoice(doc, answerKey, id, target.checked)
                : setChoices(doc, answerKey, [id])
            }
            className="size-4 shrink-0 scroll-my-24"
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
