import type { ReactNode } from "react";
import { SignInForm } from "@/components/accounts/sign-in-form";
import { Card, Page, PageHeader } from "@/components/ui/layout";

export default function SignInPage(): ReactNode {
  return (
    <Page width="narrow">
      <PageHeader title="Connexion" />
      <Card>
        <SignInForm destination="/" />
      </Card>
    </Page>
  );
}
