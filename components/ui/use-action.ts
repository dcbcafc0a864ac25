"use client";

import { useRouter } from "next/navigation";
import { useState, useTransition } from "react";
import type { Action, ActionResult } from "@/domain/action-result";

export const UNREACHABLE: ActionResult<never> = {
  ok: false,
  code: "failed",
  message: "Le serveur ne répond pas. Vérifiez votre connexion, puis réessayez.",
};

/** Calls a server action, and turns a network failure into a result like any other. */
export function callAction<T>(action: Action<T>, input: unknown): Promise<ActionResult<T>> {
  return action(input).catch(() => UNREACHABLE);
}

export interface ActionState<T> {
  run: (input: unknown, onDone?: (data: T) => void) => void;
  pending: boolean;
  error: string | null;
  clearError: () => void;
}

/** After a success, the page's data is loaded again unless `refresh` is false. */
export function useAction<T>(action: Action<T>, { refresh = true } = {}): ActionState<T> {
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  const [error, setError] = useState<string | null>(null);

  function run(input: unknown, onDone?: (data: T) => void): void {
    if (pending) return;
    setError(null);
    startTransition(async () => {
      const result = await callAction(action, input);
      if (!result.ok) return setError(result.message);
      onDone?.(result.data);
      if (refresh) startTransition(() => router.refresh());
    });
  }

  return { run, pending, error, clearError: () => setError(null) };
}
