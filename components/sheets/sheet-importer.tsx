"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { FilePicker } from "@/components/files/file-picker";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Action } from "@/domain/action-result";
import { MAX_SHEET_BYTES, SHEET_TOO_LARGE } from "@/domain/sheets/limits";

export function SheetImporter({ action }: { action: Action<{ id: string }> }): ReactNode {
  const router = useRouter();
  const { run, pending, error } = useAction(action, { refresh: false });
  return (
    <div className="grid gap-2">
      <FilePicker
        label="Choisir une feuille en Markdown"
        accept=".md,.markdown,.mdx,.qmd,.rmd,.txt"
        limit={{ bytes: MAX_SHEET_BYTES, refusal: SHEET_TOO_LARGE }}
        onPick={(bytes, name) =>
          run({ bytes, name }, ({ id }) => router.push(`/modules/${id}/relecture`))
        }
      />
      {pending && <Notice tone="neutral">Lecture de la feuille…</Notice>}
      {error && <Notice tone="bad">{error}</Notice>}
    </div>
  );
}
