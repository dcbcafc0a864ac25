"use client";

import clsx from "clsx";
import { type ReactNode, type SubmitEvent, useState } from "react";
import type { Action } from "@/domain/action-result";
import { Button } from "./button";
import type { ButtonLook } from "./button-class";
import { Notice } from "./notice";
import { useAction } from "./use-action";

interface ActionFormProps<T> extends ButtonLook {
  action: Action<T>;
  /** Sent along with the named fields. */
  input?: Record<string, unknown>;
  submit: string;
  /** Shown after a success. Without it or `onDone`, a form inside a dialog closes it. */
  done?: string;
  onDone?: (data: T) => void;
  refresh?: boolean;
  className?: string;
  children?: ReactNode;
}

function valuesOf(form: HTMLFormElement): Record<string, unknown> {
  const data = new FormData(form);
  return Object.fromEntries(
    [...data.keys()].map((name) => [
      name,
      data.getAll(name).length > 1 ? data.getAll(name) : data.get(name),
    ]),
  );
}

/** Not React's `<form action>`, which empties the fields even when the server refuses them. */
export function ActionForm<T>(props: ActionFormProps<T>): ReactNode {
  const {
    action,
    input,
    submit,
    done,
    onDone,
    refresh,
    variant = "primary",
    size,
    className,
    children,
  } = props;
  const { run, pending, error } = useAction(action, { refresh });
  const [succeeded, setSucceeded] = useState(false);

  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    setSucceeded(false);
    run({ ...valuesOf(form), ...input }, (data) => {
      setSucceeded(true);
      if (onDone) onDone(data);
      else if (!done) form.closest("dialog")?.close();
    });
  }

  return (
    <form method="post" onSubmit={send} className={clsx("grid grid-cols-1 gap-4", className)}>
      {children}
      {error && <Notice tone="bad">{error}</Notice>}
      {succeeded && done && <Notice tone="ok">{done}</Notice>}
      <Button
        type="submit"
        variant={variant}
        size={size}
        aria-disabled={pending}
        className="justify-self-start"
      >
        {submit}
      </Button>
    </form>
  );
}
