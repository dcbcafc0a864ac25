"use client";

import { type ReactNode, useState } from "react";
import { Remarks } from "@/components/files/remarks";
import { SpreadsheetPicker } from "@/components/files/spreadsheet-picker";
import { Button, ButtonLink } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/fields";
import { Card } from "@/components/ui/layout";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Action } from "@/domain/action-result";
import { counted } from "@/domain/plural";
import { changeCount, summarize } from "@/domain/rosters/outcomes";
import type { RosterImport } from "@/domain/rosters/roster";
import { RosterTable } from "./roster-table";

interface Reading {
  source: Uint8Array | string;
  title: string;
  result: RosterImport;
  written: boolean;
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

export function RosterImporter({
  sessionId,
  action,
}: {
  sessionId: string;
  action: Action<RosterImport>;
}): ReactNode {
  const { run, pending, error, clearError } = useAction(action, { refresh: false });
  const [pasted, setPasted] = useState("");
  const [reading, setReading] = useState<Reading | null>(null);

  function send(source: Reading["source"], title: string, dryRun: boolean): void {
    run({ sessionId, source, dryRun }, (result) =>
      setReading({ source, title, result, written: !dryRun }),
    );
  }

  const progress = (
    <>
      {pending && <Notice tone="neutral">Lecture de la liste…</Notice>}
      {error && <Notice tone="bad">{error}</Notice>}
    </>
  );

  if (!reading) {
    return (
      <>
        {progress}
        <div className="grid gap-5 md:grid-cols-2">
          <Card title="Depuis un fichier">
            <SpreadsheetPicker
              label="Choisir un fichier CSV ou XLSX"
              accept=".csv,.tsv,.txt,.xlsx"
              onPick={(bytes, name) => send(bytes, name, true)}
            />
            <p className="mt-3 text-sm text-muted">
              L’export de Moodle ou de la scolarité convient tel quel. Seule la colonne des adresses
              est obligatoire&nbsp;; le prénom, le nom, le numéro d’étudiant et le groupe sont
              repris s’ils y sont.
            </p>
          </Card>
          <Card title="Depuis un tableur">
            <TextAreaField
              label="Cellules copiées, avec leur en-tête"
              className="[tab-size:16]"
              rows={5}
              wrap="off"
              spellCheck={false}
              value={pasted}
              onChange={(event) => setPasted(event.target.value)}
            />
            <Button className="mt-3" onClick={() => send(pasted, "cellules collées", true)}>
              Voir l’aperçu
            </Button>
          </Card>
        </div>
      </>
    );
  }

  const { source, title, result, written } = reading;
  const changes = changeCount(result);
  return (
    <div className="grid grid-cols-1 gap-4">
      <h2
        key={String(written)}
        ref={takeFocus}
        tabIndex={-1}
        className="font-semibold wrap-anywhere outline-none"
      >
        {written ? "Liste importée" : "Aperçu"}&nbsp;: {title}
      </h2>
      <Notice tone={written ? "ok" : "accent"}>
        {summarize(result)}.{" "}
        {written
          ? "Il reste à transmettre à chacun son lien d’invitation."
          : changes > 0
            ? "Rien n’est encore enregistré."
            : "Il n’y a rien à importer."}
      </Notice>
      <Remarks
        title={counted(result.problems.length, "point à vérifier", "points à vérifier")}
        items={result.problems.map(({ row, message }) => `Ligne ${row} : ${message}`)}
      />
      {progress}
      <div className="flex flex-wrap gap-2">
        {written && (
          <ButtonLink variant="primary" href={`/seances/${sessionId}/etudiants`}>
            Voir les étudiants
          </ButtonLink>
        )}
        {!written && changes > 0 && (
          <Button
            variant="primary"
            aria-disabled={pending}
            onClick={() => send(source, title, false)}
          >
            Importer {counted(changes, "étudiant")}
          </Button>
        )}
        <Button
          onClick={() => {
            clearError();
            setReading(null);
          }}
        >
          Choisir une autre liste
        </Button>
      </div>
      <RosterTable students={result.students} />
    </div>
  );
}
