"use client";

import clsx from "clsx";
import { ArrowLeft, ArrowRight, Eye, Lock, Pencil, Plus, Scissors } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Badge, Notice } from "@/components/ui/notice";
import { Prose } from "@/components/ui/prose";
import { useAction } from "@/components/ui/use-action";
import type { ReviewedBlock } from "@/domain/sheets/review";
import type { Place } from "@/domain/sheets/sheet";
import { BlockForm, SplitForm } from "./block-forms";
import type { Editor } from "./editor";

interface BlockRowsProps {
  editor: Editor;
  blocks: ReviewedBlock[];
  sections: string[];
}

type Opened = { form: "text"; block?: ReviewedBlock } | { form: "split"; block: ReviewedBlock };

const LOOKS = {
  statement: "bg-surface md:col-start-1",
  corrige: "ml-5 bg-sunken md:col-start-2 md:ml-0",
  withheld: "ml-5 border-dashed border-warn bg-sunken md:col-start-2 md:ml-0",
};

/** The sheet in its own order, each passage under the heading of those who can read it. */
export function BlockRows({ editor, blocks, sections }: BlockRowsProps): ReactNode {
  const { run, pending, error, clearError } = useAction(editor.action);
  const [opened, setOpened] = useState<Opened | null>(null);
  const hasCorrige = editor.at.section > 0;
  const move = ({ index }: ReviewedBlock, place: Place): void =>
    run({ ...editor.at, kind: "move", block: index, place });

  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="sticky top-0 z-10 hidden grid-cols-2 gap-4 border-b bg-page py-2 text-sm font-medium md:grid">
        <p className="flex items-center gap-1.5">
          <Eye aria-hidden className="size-4" /> Ce que voient les étudiants
        </p>
        <p className="flex items-center gap-1.5">
          <Lock aria-hidden className="size-4" /> Parties privées
        </p>
      </div>
      {blocks.length === 0 && <p className="py-4 text-sm text-muted">Cette partie est vide.</p>}
      {blocks.map((block) => {
        const isPublic = block.place === "statement";
        const name = `Passage ${block.index + 1}, ${isPublic ? "visible des étudiants" : "privé"}`;
        return (
          <div key={block.index} className="grid grid-cols-1 gap-4 md:grid-cols-2">
            <article
              aria-label={name}
              className={clsx("min-w-0 rounded-lg border px-3 pt-2.5 pb-1", LOOKS[block.place])}
            >
              <Prose html={block.html} className="*:first:mt-0! *:last:mb-0!" />
              <div className="mt-1 flex flex-wrap items-center justify-end gap-x-1">
                <p
                  className={clsx(
                    "mr-auto min-w-0 text-xs wrap-anywhere text-muted",
                    isPublic && "md:hidden",
                  )}
                >
                  {isPublic && <Badge tone="ok">Visible</Badge>}
                  {block.place === "corrige" && <Badge tone="accent">Corrigé</Badge>}
                  {block.place === "withheld" && (
                    <>
                      <Badge tone="warn">Retenu</Badge> {block.reason}
                    </>
                  )}
                </p>
                <Button
                  size="sm"
                  variant="quiet"
                  aria-disabled={pending}
                  onClick={() => move(block, isPublic ? "corrige" : "statement")}
                >
                  {isPublic ? (
                    <>
                      Rendre privé <ArrowRight aria-hidden />
                    </>
                  ) : (
                    <>
                      <ArrowLeft aria-hidden /> Rendre visible
                    </>
                  )}
                </Button>
                {block.place === "withheld" && hasCorrige && (
                  <Button
                    size="sm"
                    variant="quiet"
                    aria-disabled={pending}
                    onClick={() => move(block, "corrige")}
                  >
                    Mettre au corrigé
                  </Button>
                )}
                <span className="flex">
                  <Button
                    size="sm"
                    variant="quiet"
                    aria-label="Modifier le passage"
                    title="Modifier le passage"
                    onClick={() => setOpened({ form: "text", block })}
                  >
                    <Pencil aria-hidden />
                  </Button>
                  <Button
                    size="sm"
                    variant="quiet"
                    aria-label="Commencer un exercice ici"
                    title="Commencer un exercice ici"
                    onClick={() => setOpened({ form: "split", block })}
                  >
                    <Scissors aria-hidden />
                  </Button>
                </span>
              </div>
            </article>
          </div>
        );
      })}
      <Button size="sm" className="justify-self-start" onClick={() => setOpened({ form: "text" })}>
        <Plus aria-hidden /> Ajouter un passage
      </Button>

      {opened?.form === "text" && (
        <Dialog
          wide
          title={opened.block ? "Modifier le passage" : "Ajouter un passage"}
          onClose={() => setOpened(null)}
        >
          <BlockForm editor={editor} sections={sections} block={opened.block} />
        </Dialog>
      )}
      {opened?.form === "split" && (
        <Dialog title="Commencer un exercice ici" onClose={() => setOpened(null)}>
          <SplitForm editor={editor} block={opened.block} />
        </Dialog>
      )}
      {error && (
        <Dialog title="Action impossible" onClose={clearError}>
          <Notice tone="bad">{error}</Notice>
        </Dialog>
      )}
    </div>
  );
}
