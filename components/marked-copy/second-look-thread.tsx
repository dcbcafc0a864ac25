import type { ReactNode } from "react";
import type { SecondLookView } from "@/domain/grading/views";

export function SecondLookThread({
  heading,
  message,
  reply,
}: SecondLookView & { heading: string }): ReactNode {
  return (
    <dl className="grid gap-1 text-sm wrap-anywhere whitespace-pre-wrap">
      <dt className="text-muted">{heading}</dt>
      <dd className="rounded-md bg-sunken px-3 py-2">{message}</dd>
      {reply !== null && (
        <>
          <dt className="mt-1 text-muted">Réponse de l’enseignant</dt>
          <dd className="rounded-md bg-accent-soft px-3 py-2">{reply}</dd>
        </>
      )}
    </dl>
  );
}
