import type { ReactNode } from "react";
import type { Query } from "@/app/load";
import { DemoButton, SignInForm, SsoButton } from "@/components/accounts/sign-in-form";
import { TextLink } from "@/components/ui/button";
import { Card, Page, PageHeader } from "@/components/ui/layout";
import { Notice } from "@/components/ui/notice";
import { localPath } from "@/domain/local-path";
import { waysIn } from "@/server/auth/ways-in";

export const metadata = { title: "Connexion" };

export default async function SignInPage({ searchParams }: Query): Promise<ReactNode> {
  const { suite, error } = await searchParams;
  const destination = localPath(suite);
  const { passwords, ssoName, demoAccounts } = waysIn();
  return (
    <Page width="narrow">
      <PageHeader title="Connexion" />
      {error && (
        <Notice tone="bad">
          {error === "AccessDenied"
            ? "Connexion refusée : votre établissement n’a pas vérifié votre adresse, ou ce compte est désactivé ou lié à une autre identité."
            : "La connexion n’a pas abouti. Réessayez."}
        </Notice>
      )}
      {demoAccounts && (
        <Card title="Visiter la classe de démonstration">
          <div className="grid gap-2">
            {demoAccounts.map((account) => (
              <DemoButton key={account.email} {...account} />
            ))}
          </div>
          <p className="mt-3 text-sm text-muted">
            Les personnes sont inventées, et tout s’efface à l’arrêt du serveur.
          </p>
        </Card>
      )}
      {ssoName && <SsoButton name={ssoName} destination={destination} />}
      {passwords && (
        <>
          <Card>
            <SignInForm destination={destination} />
          </Card>
          <div className="grid gap-2 text-sm text-muted">
            <p>
              Première visite ?{" "}
              <TextLink href="/rejoindre">Rejoindre une séance avec un code</TextLink>
            </p>
            <p>
              Mot de passe oublié ? Demandez un lien d’accès à votre enseignant, ou à un
              administrateur.
            </p>
          </div>
        </>
      )}
    </Page>
  );
}
