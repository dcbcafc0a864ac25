import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load } from "@/app/load";
import { ModelForm } from "@/components/agents/model-form";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { Card, Page, PageHeader } from "@/components/ui/layout";
import { Badge } from "@/components/ui/notice";
import { readModelSettings } from "@/server/models/read-model-settings";
import { removeModelAction, saveModelAction, tryModelAction } from "./actions";

export const metadata: Metadata = { title: "Modèle de langage" };

export default async function ModelPage(): Promise<ReactNode> {
  const settings = await load(readModelSettings);
  return (
    <Page width="text">
      <PageHeader
        title="Modèle de langage"
        lead="Il fait parler les agents des leçons. Les exercices, eux, sont toujours exécutés et notés avec le modèle simulé."
      />
      <Card
        title="En service"
        actions={<Badge tone="accent">{settings ? "modèle réel" : "modèle simulé"}</Badge>}
      >
        {settings ? (
          <div className="grid gap-3 text-sm">
            <p className="wrap-anywhere">
              <strong>{settings.model}</strong>, servi par {new URL(settings.baseUrl).host}.
            </p>
            <div className="flex flex-wrap items-end justify-between gap-3">
              <ActionForm
                key={JSON.stringify(settings)}
                action={tryModelAction}
                submit="Essayer le modèle"
                variant="secondary"
                done="Le modèle répond, et sait passer la main."
              />
              <ActionButton
                action={removeModelAction}
                input={{}}
                variant="danger"
                confirm={{
                  title: "Revenir au modèle simulé ?",
                  text: "L’adresse et la clé seront effacées.",
                  submit: "Effacer le modèle réel",
                }}
              >
                Revenir au modèle simulé
              </ActionButton>
            </div>
          </div>
        ) : (
          <p className="text-sm text-muted">
            Le modèle simulé ne demande ni clé ni réseau, et répond toujours de la même façon.
          </p>
        )}
      </Card>
      <Card title={settings ? "Modifier le modèle réel" : "Brancher un modèle réel"}>
        <ModelForm settings={settings} save={saveModelAction} />
      </Card>
    </Page>
  );
}
