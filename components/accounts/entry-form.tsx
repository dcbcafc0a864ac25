"use client";

import type { ReactNode } from "react";
import type { Action, ActionResult } from "@/domain/action-result";
import { ActionForm } from "../ui/action-form";
import { signInWithPassword } from "./sign-in";

interface Entered {
  email: string;
  sessionId?: string;
}

interface EntryFormProps {
  /** Sets the password that the form's `password` field holds. */
  action: Action<Entered>;
  input?: Record<string, unknown>;
  submit: string;
  children: ReactNode;
}

/** Signs in with the password that was just chosen, so that nobody types it twice. */
export function EntryForm({ action, ...form }: EntryFormProps): ReactNode {
  async function enter(input: unknown): Promise<ActionResult<unknown>> {
    const result = await action(input);
    if (!result.ok) return result;
    const { email, sessionId } = result.data;
    const { password } = input as { password?: string };
    if (password)
      return signInWithPassword(email, password, sessionId ? `/classe/${sessionId}` : "/");
    location.assign("/connexion");
    return result;
  }
  return <ActionForm action={enter} refresh={false} {...form} />;
}
