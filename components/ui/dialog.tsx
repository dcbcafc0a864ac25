"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { Button } from "./button";
import type { ButtonLook } from "./button-class";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

function showModal(dialog: HTMLDialogElement | null): (() => void) | undefined {
  if (!dialog) return undefined;
  dialog.showModal();
  // Closing before it leaves the page is what gives the focus back to its opener.
  return () => dialog.close();
}

/** Open for as long as it is mounted. The browser's own modal handles focus and Escape. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactNode {
  const titleId = useId();
  return (
    <dialog
      ref={showModal}
      aria-labelledby={titleId}
      onClose={(event) => event.target === event.currentTarget && onClose()}
      className={clsx(
        "m-auto w-[calc(100%-2rem)] rounded-xl border bg-surface p-5 text-left text-sm font-normal whitespace-normal text-ink shadow-xl backdrop:bg-black/45",
        wide ? "max-w-3xl" : "max-w-md",
      )}
    >
      <h2 id={titleId} className="mb-3 pr-8 text-base font-semibold">
        {title}
      </h2>
      {children}
      <Button
        variant="quiet"
        size="sm"
        aria-label="Fermer"
        onClick={onClose}
        className="absolute top-4 right-3"
      >
        <X />
      </Button>
    </dialog>
  );
}

/** A button and the dialog that it opens. */
export function DialogButton({
  label,
  title,
  wide,
  children,
  ...look
}: ButtonLook & {
  label: ReactNode;
  title: string;
  wide?: boolean;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} wide={wide} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
