"use client";

import { type ReactNode, useState } from "react";
import type { Action } from "@/domain/action-result";
import { ofName } from "@/domain/elision";
import type { IssuedLink } from "@/domain/issued-link";
import { counted } from "@/domain/plural";
import { ActionForm } from "../ui/action-form";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { Notice } from "../ui/notice";
import { saveFile } from "../ui/save-file";

async function saveAsCsv(links: IssuedLink[]): Promise<void> {
  const { frenchCsv } = await import("@/domain/french-csv");
  const rows = links.map(({ name, email, url }) => [name, email, url]);
  saveFile(
    "invitations.csv",
    frenchCsv([["Nom", "Adresse de courriel", "Lien personnel"], ...rows]),
  );
}

function IssuedLinks({ links }: { links: IssuedLink[] }): ReactNode {
  const [first] = links;
  if (!first)
    return (
      <Notice tone="ok">C’est fait. Aucun lien n’est nécessaire : le compte existe déjà.</Notice>
    );
  const mailed = links.filter(({ delivery }) => delivery === "mailed").length;
  const failed = links.filter(({ delivery }) => delivery === "mail_failed").length;
  return (
    <div className="grid gap-3">
      {mailed > 0 && (
        <Notice tone="ok">{counted(mailed, "courriel envoyé", "courriels envoyés")}.</Notice>
      )}
      {failed > 0 && (
        <Notice tone="warn">
          {counted(failed, "courriel n’est pas parti", "courriels ne sont pas partis")}. Tout lien
          ci-dessous reste valable : transmettez-le vous-même.
        </Notice>
      )}
      <p>
        Un lien est personnel, ne sert qu’une fois et reste valable{" "}
        {counted(first.expiresInDays, "jour")}. Copiez-le maintenant : il ne sera plus affiché.
      </p>
      {links.length > 1 && (
        <Button variant="primary" className="justify-self-start" onClick={() => saveAsCsv(links)}>
          Télécharger les {links.length} liens (CSV)
        </Button>
      )}
      <div className="grid max-h-80 gap-3 overflow-y-auto p-1">
        {links.map(({ name, url, delivery }) => (
          <TextField
            key={url}
            label={`Lien ${ofName(name)}`}
            hint={delivery === "mail_failed" ? "Courriel non parti" : undefined}
            value={url}
            readOnly
            onFocus={(event) => event.target.select()}
          />
        ))}
      </div>
    </div>
  );
}

/** A form that gives way to the links that it issued. */
export function LinkForm(form: {
  action: Action<IssuedLink[]>;
  input?: Record<string, unknown>;
  submit: string;
  children: ReactNode;
}): ReactNode {
  const [links, setLinks] = useState<IssuedLink[]>();
  return links ? <IssuedLinks links={links} /> : <ActionForm {...form} onDone={setLinks} />;
}
