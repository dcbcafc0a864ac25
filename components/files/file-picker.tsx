"use client";

import clsx from "clsx";
import { FileUp } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { Notice } from "@/components/ui/notice";
import { useHydrated } from "@/components/ui/use-hydrated";

export interface FilePickerProps {
  label: string;
  accept: string;
  limit: { bytes: number; refusal: string };
  onPick: (bytes: Uint8Array, name: string) => void;
}

/** The input covers the whole zone, so that the browser itself handles a dropped file. */
export function FilePicker({ label, accept, limit, onPick }: FilePickerProps): ReactNode {
  const id = useId();
  const hydrated = useHydrated();
  const [hovered, setHovered] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function pick(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setError(null);
    try {
      if (file.size > limit.bytes) setError(limit.refusal);
      else onPick(new Uint8Array(await file.arrayBuffer()), file.name);
    } catch {
      setError("Ce fichier n’a pas pu être lu. Fermez-le là où il est ouvert, puis réessayez.");
    }
    // The same file, once corrected, can then be chosen again.
    input.value = "";
  }

  return (
    <div className="grid gap-2">
      <div
        className={clsx(
          "relative grid min-h-32 place-content-center justify-items-center gap-1 rounded-lg border border-dashed border-field p-4 text-center text-sm outline-offset-2 outline-accent hover:bg-sunken has-focus-visible:outline-2",
          hovered && "bg-accent-soft",
        )}
      >
        <FileUp aria-hidden className="size-5 text-muted" />
        <label htmlFor={id} className="font-medium text-accent">
          {label}
        </label>
        <span className="text-muted">ou déposez le fichier ici</span>
        <input
          id={id}
          type="file"
          accept={accept}
          disabled={!hydrated}
          onChange={(event) => pick(event.currentTarget)}
          onDragEnter={() => setHovered(true)}
          onDragLeave={() => setHovered(false)}
          onDrop={() => setHovered(false)}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
        />
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
    </div>
  );
}
