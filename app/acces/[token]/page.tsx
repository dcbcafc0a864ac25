import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { EntryForm } from "@/components/accounts/entry-form";
import { EmailField, NameFields, NewPasswordField } from "@/components/accounts/person-fields";
import { ButtonLink } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Card, Page, PageHeader } from "@/components/ui/layout";
import { readLink } from "@/server/accounts/read-link";
import { waysIn } from "@/server/auth/ways-in";
import { createFirstAdminAction, redeemLinkAction } from "./actions";

export const metadata = { title: "Votre accès" };

export default async function LinkPage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const link = await readLink(token);
  const { passwords } = waysIn();
  if (!link) {
    return (
      <Page width="narrow">
        <PageHeader
          title="Ce lien ne fonctionne plus"
          lead="Il a déjà servi, ou il a expiré. Connectez-vous avec votre mot de passe, ou demandez un nouveau lien."
        />
        <ButtonLink href="/connexion" variant="primary" className="justify-self-start">
          Se connecter
        </ButtonLink>
      </Page>
    );
  }
  if (link.kind === "first_admin") {
    return (
      <Page width="narrow">
        <PageHeader
          title="Bienvenue dans Pupitre"
          lead="Créez le premier compte. Il administre le site, et peut aussi enseigner."
        />
        <Card>
          <EntryForm action={createFirstAdminAction} input={{ token }} submit="Créer mon compte">
            <NameFields own />
            <EmailField own />
            {passwords && <NewPasswordField />}
          </EntryForm>
        </Card>
      </Page>
    );
  }
  if (!passwords) redirect("/connexion");
  const lead =
    link.kind === "reset"
      ? "Choisissez un nouveau mot de passe."
      : "Choisissez un mot de passe pour activer votre compte.";
  return (
    <Page width="narrow">
      <PageHeader title={`Bonjour ${link.firstName}`} lead={lead} />
      <Card>
        <EntryForm action={redeemLinkAction} input={{ token }} submit="Enregistrer et entrer">
          <TextField
            label="Adresse de courriel"
            autoComplete="username"
            value={link.email}
            readOnly
          />
          <NewPasswordField />
        </EntryForm>
      </Card>
    </Page>
  );
}
