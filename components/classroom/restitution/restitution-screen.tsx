"use client";

import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card, EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { counted } from "@/domain/plural";
import type { Slide } from "@/domain/restitution/slides";
import type { StarLine } from "@/domain/restitution/stars";
import { useRefreshOnChange } from "../use-refresh-on-change";
import type { RestitutionProps } from "./slide-show";
import { StarList } from "./star-list";

const SlideShow = dynamic(async () => (await import("./slide-show")).SlideShow, {
  loading: () => null,
});

const KEYS = [
  ["→ ←", "Diapositive suivante, précédente"],
  ["Espace", "Faire défiler, puis avancer"],
  ["Entrée", "Révéler un corrigé"],
  ["F", "Plein écran"],
  ["Échap", "Quitter"],
];

export function RestitutionScreen({
  stars,
  ...props
}: RestitutionProps & { stars: StarLine[] }): ReactNode {
  const { sessionId, state, actions } = props;
  const { closed, stillWorking } = state;
  useRefreshOnChange(sessionId);
  const start = useAction(actions.start, { refresh: false });
  const [show, setShow] = useState<{ slides: Slide[]; confirmedFor: number }>();

  // Time given meanwhile, by a colleague or in another tab, blanks the projector.
  if (show && (!closed || stillWorking > show.confirmedFor)) setShow(undefined);
  else if (show && stillWorking < show.confirmedFor)
    setShow({ ...show, confirmedFor: stillWorking });
  else if (show)
    return (
      <SlideShow
        {...props}
        opening={show.slides}
        confirmed={show.confirmedFor > 0}
        onLeave={() => setShow(undefined)}
      />
    );

  function launch(): void {
    start.run({ sessionId, confirmed: stillWorking > 0 }, (slides) =>
      setShow({ slides, confirmedFor: stillWorking }),
    );
  }

  return (
    <Page width="text">
      <PageHeader
        title="Restitution"
        lead="Pour le projecteur : les réponses de la classe, sans nom ni note, puis le corrigé pas à pas."
      />
      {closed ? (
        <Card className="grid justify-items-start gap-4 text-sm">
          <p>
            Pour chaque exercice, vous montrez comment la classe s’est répartie et les réponses que
            vous avez marquées d’une étoile. Les vérifications les plus manquées, les chronologies
            et le corrigé n’apparaissent que lorsque vous le révélez.
          </p>
          {stillWorking > 0 && (
            <Notice tone="warn">
              {counted(stillWorking, "étudiant a", "étudiants ont")} encore du temps. Avant de
              projeter, assurez-vous que personne ne compose encore dans la salle.
            </Notice>
          )}
          {start.error && <Notice tone="bad">{start.error}</Notice>}
          <Button
            variant={stillWorking > 0 ? "secondary" : "primary"}
            size="lg"
            aria-disabled={start.pending}
            onClick={launch}
          >
            {stillWorking > 0 ? "Confirmer et projeter quand même" : "Lancer la restitution"}
          </Button>
        </Card>
      ) : (
        <EmptyState title="La restitution vient après la clôture de la séance">
          D’ici là, ouvrez un brouillon depuis le suivi en direct, et marquez d’une étoile ce que
          vous voudrez projeter.
          <ButtonLink href={`/seances/${sessionId}/tableau`}>Ouvrir le suivi en direct</ButtonLink>
        </EmptyState>
      )}
      <StarList stars={stars} exercises={props.exercises} />
      <Card title="Au clavier">
        <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-4 gap-y-2 text-sm">
          {KEYS.map(([key, effect]) => (
            <div key={key} className="contents">
              <dt>
                <kbd className="rounded border bg-sunken px-1.5 py-0.5 font-sans text-xs">
                  {key}
                </kbd>
              </dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </Page>
  );
}
