"use client";

import type { ReactNode } from "react";
import type { Action } from "@/domain/action-result";
import { ActionForm } from "./action-form";
import { Button } from "./button";
import type { ButtonLook } from "./button-class";
import { Dialog, DialogButton } from "./dialog";
import { Notice } from "./notice";
import { useAction } from "./use-action";

interface ActionButtonProps extends ButtonLook {
  action: Action;
  input: Record<string, unknown>;
  /** Asks first, for what cannot be taken back. */
  confirm?: { title: string; text: ReactNode; submit: string };
  children: ReactNode;
}

export function ActionButton({
  action,
  input,
  confirm,
  children,
  ...look
}: ActionButtonProps): ReactNode {
  const { run, pending, error, clearError } = useAction(action);
  if (confirm) {
    return (
      <DialogButton {...look} label={children} title={confirm.title}>
        <ActionForm
          action={action}
          input={input}
          submit={confirm.submit}
          variant={look.variant === "danger" ? "danger" : "primary"}
        >
          <div className="grid gap-2">{confirm.text}</div>
        </ActionForm>
      </DialogButton>
    );
  }
  return (
    <>
      <Button {...look} aria-disabled={pending} onClick={() => run(input)}>
        {children}
      </Button>
      {error && (
        <Dialog title="Action impossible" onClose={clearError}>
          <Notice tone="bad">{error}</Notice>
        </Dialog>
      )}
    </>
  );
}
