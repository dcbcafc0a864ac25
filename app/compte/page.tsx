import type { ReactNode } from "react";
import { load } from "@/app/load";
import { EntryForm } from "@/components/accounts/entry-form";
import { NewPasswordField } from "@/components/accounts/person-fields";
import { buttonClass } from "@/components/ui/button-class";
import { TextField } from "@/components/ui/fields";
import { Card, Page, PageHeader } from "@/components/ui/layout";
import { fullName, ROLE_LABELS } from "@/domain/accounts";
import { waysIn } from "@/server/auth/ways-in";
import { changePasswordAction } from "./actions";

export const metadata = { title: "Mon compte" };

export default async function AccountPage(): Promise<ReactNode> {
  const me = await load((actor) => actor);
  return (
    <Page width="narrow">
      <PageHeader title={fullName(me)} lead={`${me.email} · ${ROLE_LABELS[me.role]}`} />
      {waysIn().passwords && (
        <Card title="Changer de mot de passe">
          <EntryForm action={changePasswordAction} submit="Changer le mot de passe">
            <TextField
              label="Mot de passe actuel"
              name="current"
              type="password"
              autoComplete="current-password"
              required
            />
            <NewPasswordField label="Nouveau mot de passe" />
          </EntryForm>
        </Card>
      )}
      <Card title="Mes données">
        <p className="mb-3 text-sm text-muted">
          Tout ce que Pupitre conserve à votre sujet, dans une archive.
        </p>
        <a href="/compte/donnees" download className={buttonClass()}>
          Télécharger mes données
        </a>
      </Card>
    </Page>
  );
}
