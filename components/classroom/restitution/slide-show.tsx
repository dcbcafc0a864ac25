import { ChevronLeft, ChevronRight, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Action } from "@/domain/action-result";
import type { ExerciseForm } from "@/domain/board/tile";
import type { RestitutionState, Slide } from "@/domain/restitution/slides";
import { FullScreenButton, Projection } from "../projection";
import { Centred, SlideView } from "./slide-view";
import { useSlideKeys } from "./use-slide-keys";

export interface RestitutionProps {
  sessionId: string;
  exercises: ExerciseForm[];
  state: RestitutionState;
  actions: { start: Action<Slide[]>; reveal: Action<Slide[]>; conclude: Action };
}

interface SlideShowProps extends RestitutionProps {
  confirmed: boolean;
  opening: Slide[];
  onLeave: () => void;
}

function Ending({ sessionId, state, actions }: RestitutionProps): ReactNode {
  return (
    <Centred>
      {state.concluded ? (
        <p role="status" className="text-3xl font-semibold text-balance">
          Les corrigés sont déverrouillés.
        </p>
      ) : (
        <ActionButton variant="primary" size="lg" action={actions.conclude} input={{ sessionId }}>
          Marquer la restitution comme tenue et déverrouiller les corrigés
        </ActionButton>
      )}
      <p className="text-muted">
        Chaque étudiant qui a rendu un travail les retrouve sur sa page de la séance, une fois son
        temps écoulé.
      </p>
    </Centred>
  );
}

/** Until it is revealed, nothing of a corrigé is in the browser, and the arrows pass it by. */
export function SlideShow(props: SlideShowProps): ReactNode {
  const { sessionId, exercises, actions, confirmed, opening, onLeave } = props;
  const [slides, setSlides] = useState(opening);
  const [position, setPosition] = useState(0);
  const reveal = useAction(actions.reveal, { refresh: false });
  const stage = useRef<HTMLElement>(null);
  const slide = slides[position];
  const number = exercises.findIndex(({ id }) => id === slide?.exerciseId);
  const exercise = exercises[number];

  function go(to: number): void {
    // The revealed slides show a moment before the action ends: a key pressed then must count.
    if (reveal.pending && slide?.kind === "curtain") return;
    reveal.clearError();
    setPosition(Math.max(0, Math.min(slides.length, to)));
  }
  useSlideKeys(stage, {
    step: (by) => go(position + by),
    first: () => go(0),
    last: () => go(slides.length),
    leave: onLeave,
  });
  // The curtain's button takes the focus, for Enter or Space. The last one must be reached on purpose.
  useEffect(() => {
    stage.current?.scrollTo(0, 0);
    (stage.current?.querySelector<HTMLElement>("[data-curtain]") ?? stage.current)?.focus();
  }, [slide]);

  function lift(exerciseId: string): void {
    reveal.run({ sessionId, exerciseId, confirmed }, (revealed) =>
      setSlides(slides.toSpliced(position, 1, ...revealed)),
    );
  }

  const heading = !slide
    ? "Fin de la restitution"
    : slide.kind === "opening"
      ? `Exercice ${number + 1}`
      : slide.title;
  return (
    <Projection>
      <h1 aria-live="polite" className="px-6 pt-4 pb-2 text-2xl font-semibold tracking-tight">
        {heading}
      </h1>
      <section
        ref={stage}
        aria-label="Diapositive"
        tabIndex={0}
        className="relative flex min-h-0 flex-1 flex-col overflow-y-auto px-6 py-2 outline-none *:shrink-0"
      >
        {slide?.kind === "curtain" && (
          <Centred>
            <Button
              data-curtain
              variant="primary"
              size="lg"
              aria-disabled={reveal.pending}
              onClick={() => lift(slide.exerciseId)}
            >
              Révéler le corrigé de l’exercice {number + 1}
            </Button>
            <p className="text-muted">
              Une fois le corrigé révélé, ceux qui ont rendu un travail ne pourront plus recevoir de
              temps.
            </p>
            {reveal.error && <Notice tone="bad">{reveal.error}</Notice>}
          </Centred>
        )}
        {slide && slide.kind !== "curtain" && exercise && (
          <SlideView key={position} slide={slide} exercise={exercise} />
        )}
        {!slide && <Ending {...props} />}
      </section>
      <nav
        aria-label="Diapositives"
        className="flex items-center gap-1 border-t px-4 py-1 text-xs text-muted"
      >
        <p className="mr-auto truncate pl-2">
          {exercise && `Exercice ${number + 1} · ${exercise.title}`}
        </p>
        <Button
          variant="quiet"
          size="sm"
          aria-label="Diapositive précédente"
          onClick={() => go(position - 1)}
        >
          <ChevronLeft />
        </Button>
        <span className="tabular-nums">
          {position + 1}/{slides.length + 1}
        </span>
        <Button
          variant="quiet"
          size="sm"
          aria-label="Diapositive suivante"
          onClick={() => go(position + 1)}
        >
          <ChevronRight />
        </Button>
        <FullScreenButton />
        <Button variant="quiet" size="sm" aria-label="Quitter la projection" onClick={onLeave}>
          <X />
        </Button>
      </nav>
    </Projection>
  );
}
