import type { ReactNode } from "react";
import { load } from "@/app/load";
import { ChoiceGroupRow } from "@/components/desk/choice-group-row";
import { ButtonLink } from "@/components/ui/button";
import { Card, EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { deskPath } from "@/domain/grading/paths";
import { readChoiceGroups } from "@/server/grades/read-choice-groups";
import { markGroupAction } from "../../actions";
import { type ExerciseParams, exerciseRef } from "../../exercise-params";

export const metadata = { title: "Groupes de copies" };

export default async function GroupsPage(props: ExerciseParams): Promise<ReactNode> {
  const ref = await exerciseRef(props);
  const { title, questions } = await load((actor) => readChoiceGroups(actor, ref));
  return (
    <Page>
      <PageHeader
        title={`Groupes de copies\u00a0: ${title}`}
        lead="Cochez un critère d’un seul geste pour toutes les copies qui ont fait le même choix. Il restera à les valider une à une."
      >
        <ButtonLink variant="primary" href={deskPath(ref.sessionId, ref.exerciseId)}>
          Corriger les copies
        </ButtonLink>
      </PageHeader>
      {questions.length === 0 && (
        <EmptyState title="Rien à regrouper">
          Les groupes apparaissent dès que des copies répondent à une question à choix.
        </EmptyState>
      )}
      {questions.map(({ key, partTitle, question, groups }) => (
        <Card key={key} title={`${partTitle} · ${question}`}>
          <div className="divide-y">
            {groups.map((group) => (
              <ChoiceGroupRow
                key={group.id}
                group={group}
                input={ref}
                markGroup={markGroupAction}
              />
            ))}
          </div>
        </Card>
      ))}
    </Page>
  );
}
