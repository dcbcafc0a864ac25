import { createContext, use } from "react";
import type { Awareness } from "y-protocols/awareness";
import type * as Y from "yjs";
import type { Answer } from "@/domain/answers/answer";

/** Where the photos of a form go, and where they are read from. */
export interface PhotoStore {
  /** Gives the photo's id, or throws a `Refusal`. */
  upload: (photo: Blob) => Promise<string>;
  urlOf: (id: string) => string;
}

export interface FormState {
  doc: Y.Doc;
  awareness: Awareness;
  answer: Answer;
  readOnly: boolean;
  photos: PhotoStore;
}

export const FormContext = createContext<FormState | null>(null);

export function useForm(): FormState {
  const form = use(FormContext);
  if (!form) throw new Error("A field needs an AnswerForm.");
  return form;
}

/** The DOM id of the control for a key of the answer. */
export function controlId(answerKey: string): string {
  return `champ-${answerKey}`;
}
