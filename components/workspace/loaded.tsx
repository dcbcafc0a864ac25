import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import type { ActionResult } from "@/domain/action-result";

/** The loading and error states of a `useLoaded` result. */
export function Loaded<T>({
  result,
  children,
}: {
  result: ActionResult<T> | undefined;
  children: (data: T) => ReactNode;
}): ReactNode {
  if (!result) return <p className="text-sm text-muted">Chargement…</p>;
  return result.ok ? children(result.data) : <Notice tone="bad">{result.message}</Notice>;
}
