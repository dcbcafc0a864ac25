import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { currentActor, type Query } from "@/app/load";
import { EntryForm } from "@/components/accounts/entry-form";
import { CodeField, JoinForm } from "@/components/accounts/join-form";
import { EmailField, NameFields, NewPasswordField } from "@/components/accounts/person-fields";
import { TextLink } from "@/components/ui/button";
import { Card, Page, PageHeader } from "@/components/ui/layout";
import { fullName } from "@/domain/accounts";
import { ofName } from "@/domain/elision";
import { waysIn } from "@/server/auth/ways-in";
import { joinByCodeAction, signUpByCodeAction } from "./actions";

export const metadata = { title: "Rejoindre une séance" };

export default async function JoinPage({ searchParams }: Query): Promise<ReactNode> {
  const code = String((await searchParams).code ?? "");
  const actor = await currentActor();
  if (actor) {
    return (
      <Page width="narrow">
        <PageHeader
          title="Rejoindre une séance"
          lead={`Avec le compte ${ofName(fullName(actor))}.`}
        />
        <Card>
          <JoinForm action={joinByCodeAction} code={code} />
        </Card>
      </Page>
    );
  }
  const signIn = `/connexion?suite=${encodeURIComponent(`/rejoindre?code=${encodeURIComponent(code)}`)}`;
  if (!waysIn().passwords) redirect(signIn);
  return (
    <Page width="narrow">
      <PageHeader
        title="Rejoindre une séance"
        lead={
          <>
            Vous avez déjà un compte ? <TextLink href={signIn}>Connectez-vous</TextLink>.
          </>
        }
      />
      <Card>
        <EntryForm action={signUpByCodeAction} submit="Créer mon compte et rejoindre">
          <CodeField code={code} />
          <NameFields own />
          <EmailField own />
          <NewPasswordField />
        </EntryForm>
      </Card>
    </Page>
  );
}
