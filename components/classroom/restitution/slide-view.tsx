import clsx from "clsx";
import type { ReactNode } from "react";
import { AnswerView } from "@/components/answers/answer-view";
import { CodeView } from "@/components/answers/code-view";
import { TraceView } from "@/components/report/trace-view";
import { Prose } from "@/components/ui/prose";
import type { ExerciseForm } from "@/domain/board/tile";
import { counted } from "@/domain/plural";
import type { Slide } from "@/domain/restitution/slides";
import { BarChart } from "./bar-chart";

const COLUMNS = ["", "", "sm:grid-cols-2", "sm:grid-cols-3"];

export function Centred({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="m-auto grid max-w-2xl justify-items-center gap-5 text-center text-lg">
      {children}
    </div>
  );
}

export function SlideView({
  slide,
  exercise,
}: {
  slide: Exclude<Slide, { kind: "curtain" }>;
  exercise: ExerciseForm;
}): ReactNode {
  switch (slide.kind) {
    case "opening":
      return (
        <Centred>
          <p className="text-4xl font-semibold tracking-tight text-balance">{exercise.title}</p>
          <p className="text-2xl text-muted">
            {slide.copies > 0
              ? counted(slide.copies, "copie rendue", "copies rendues")
              : "Aucune copie rendue"}
          </p>
        </Centred>
      );
    case "charts":
      return (
        <div
          className={clsx(
            "my-auto grid grid-cols-1 gap-3",
            COLUMNS[Math.min(3, slide.charts.length)],
          )}
        >
          {slide.charts.map((chart) => (
            <BarChart key={chart.key} chart={chart} dense={slide.charts.length > 3} />
          ))}
        </div>
      );
    case "starred":
      return (
        <div className={clsx("grid grid-cols-1 items-start gap-3", COLUMNS[slide.items.length])}>
          {slide.items.map((item, index) => (
            <section
              key={index}
              aria-label={`Exemple ${index + 1}`}
              className="rounded-xl border bg-surface p-4"
            >
              <h2 className="mb-2 text-sm font-semibold text-accent">Exemple {index + 1}</h2>
              {item.kind === "answer" ? (
                <AnswerView exercise={exercise} answer={item.answer} partId={item.partId} />
              ) : (
                <TraceView trace={item.trace} />
              )}
            </section>
          ))}
        </div>
      );
    case "corrige":
      return <Prose html={slide.html} className="[--prose-size:1.1rem]" />;
    case "solution":
      return <CodeView source={slide.source} />;
  }
}
