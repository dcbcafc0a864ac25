import type { ComponentProps, ReactNode } from "react";
import { SharedTextarea } from "@/components/editing/shared-textarea";
import { textOf } from "@/domain/drafts/document";
import { controlId, useForm } from "./form-context";

type TextInputProps = { answerKey: string } & Omit<
  ComponentProps<typeof SharedTextarea>,
  "text" | "awareness"
>;

export function TextInput({ answerKey, ...props }: TextInputProps): ReactNode {
  const { doc, awareness, readOnly } = useForm();
  return (
    <SharedTextarea
      id={controlId(answerKey)}
      text={textOf(doc, answerKey)}
      awareness={awareness}
      readOnly={readOnly}
      {...props}
    />
  );
}
