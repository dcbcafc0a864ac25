import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Page, PageHeader } from "@/components/ui/layout";

export default function NotFound(): ReactNode {
  return (
    <Page width="narrow">
      <PageHeader
        title="Page introuvable"
        lead="Cette page n’existe pas, ou votre compte n’y a pas accès."
      />
      <ButtonLink href="/" variant="primary" className="justify-self-start">
        Revenir à l’accueil
      </ButtonLink>
    </Page>
  );
}
