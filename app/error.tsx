"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Page, PageHeader } from "@/components/ui/layout";

export default function ErrorPage(): ReactNode {
  return (
    <Page width="narrow">
      <PageHeader
        title="Cette page n’a pas pu s’afficher"
        lead="Ce qui était enregistré n’est pas perdu."
      />
      <Button variant="primary" className="justify-self-start" onClick={() => location.reload()}>
        Recharger la page
      </Button>
    </Page>
  );
}
