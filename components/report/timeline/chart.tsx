import clsx from "clsx";
import { Mail } from "lucide-react";
import type { ReactNode } from "react";
import type { TimelineTrace } from "@/domain/reports/timeline";
import { callLabel, OUTCOME_LABELS, seconds, STATE_LABELS, waitsOf } from "./events";
import { scaleOf } from "./scale";

const SOFT = {
  complete: "bg-ok-soft text-ok",
  closed: "bg-ok-soft text-ok",
  degraded: "bg-warn-soft text-warn",
  half_open: "bg-warn-soft text-warn",
  rejected: "bg-bad-soft text-bad",
  open: "bg-bad-soft text-bad",
  pending: "bg-sunken text-muted",
  unknown: "bg-sunken text-muted",
};
// A failure is also taller than a success, for those who cannot tell red from green.
const SUCCESS = "h-2.5 min-w-1 rounded-xs bg-ok";
const FAILURE = "h-5 min-w-1 rounded-xs bg-bad";
const WAIT = "border-t-2 border-dotted border-field";
const BAND =
  "h-5 min-w-3.5 overflow-hidden rounded-xs border border-current/40 text-center leading-[1.125rem] whitespace-nowrap";
const TICK_PIXELS = 52;
const WAIT_LABEL_PIXELS = 34;

function Lane({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex h-7 border-b last:border-b-0">
      <span className="sticky left-0 z-10 w-26 shrink-0 truncate bg-surface pl-2 leading-7 text-muted">
        {label}
      </span>
      <div className="relative mr-4 ml-1 grow">{children}</div>
    </div>
  );
}

export function Chart({ trace, focus }: { trace: TimelineTrace; focus?: number }): ReactNode {
  const { width, position } = scaleOf(trace);
  const waits = waitsOf(trace);

  const mark = (
    key: string,
    span: { start: number; end: number; mission?: number },
    look: string,
    title: string,
    content?: ReactNode,
  ): ReactNode => (
    <span
      key={key}
      title={`${title}, à ${seconds(span.start)}`}
      hidden={focus !== undefined && span.mission !== undefined && span.mission !== focus}
      className={clsx("absolute top-1/2 -translate-y-1/2", look)}
      style={{
        left: `${position(span.start) * 100}%`,
        width: `${(position(span.end) - position(span.start)) * 100}%`,
      }}
    >
      {content}
    </span>
  );
  const fits = (start: number, end: number, pixels = TICK_PIXELS): boolean =>
    (position(end) - position(start)) * width >= pixels;
  const ticks = [...trace.missions, ...trace.calls]
    .map(({ start }) => start)
    .sort((a, b) => a - b)
    .reduce(
      (kept, at) => (fits(kept.at(-1) ?? 0, at) && position(at) < 0.92 ? [...kept, at] : kept),
      [0],
    );

  return (
    <section
      aria-label="Frise chronologique, détaillée dans le tableau des événements"
      tabIndex={0}
      className="isolate overflow-x-auto rounded-md border bg-surface text-[0.6875rem]"
    >
      <div
        aria-hidden
        style={{ minWidth: `calc(${Math.round(width)}px * var(--timeline-scale, 1) + 8rem)` }}
      >
        <Lane label="missions">
          {trace.missions.map(({ number, start, end, outcome }) =>
            mark(
              `${number}`,
              { start, end, mission: number },
              clsx(BAND, SOFT[outcome]),
              `Mission ${number}, ${OUTCOME_LABELS[outcome]}`,
              number,
            ),
          )}
        </Lane>
        {trace.lanes.map((lane) => (
          <Lane key={lane} label={lane}>
            {waits.map(
              (wait, index) =>
                wait.lane === lane &&
                mark(
                  `w${index}`,
                  wait,
                  clsx(WAIT, "h-0.5"),
                  `Attente de ${seconds(wait.end - wait.start)}`,
                  fits(wait.start, wait.end, WAIT_LABEL_PIXELS) && (
                    <span className="absolute inset-x-0 bottom-0.5 text-center text-[0.625rem] leading-none text-muted">
                      {seconds(wait.end - wait.start)}
                    </span>
                  ),
                ),
            )}
            {trace.calls.map(
              (call, index) =>
                call.lane === lane &&
                mark(
                  `c${index}`,
                  call,
                  call.error ? FAILURE : SUCCESS,
                  `Mission ${call.mission}, ${callLabel(call)}`,
                ),
            )}
          </Lane>
        ))}
        <Lane label="circuit">
          {trace.states.map(({ at, state }, index) => {
            const end = trace.states[index + 1]?.at ?? trace.duration;
            return mark(
              `${index}`,
              { start: at, end },
              clsx(BAND, SOFT[state]),
              `Circuit ${STATE_LABELS[state]}`,
              fits(at, end) ? STATE_LABELS[state] : STATE_LABELS[state][0],
            );
          })}
        </Lane>
        <Lane label="dead letters">
          {trace.letters.map(({ at, mission, lane, detail }, index) =>
            mark(
              `${index}`,
              { start: at, end: at, mission },
              "min-w-3.5 -translate-x-1/2 text-bad",
              `${lane}, ${detail}`,
              <Mail className="size-3.5" />,
            ),
          )}
        </Lane>
        <Lane label="temps">
          {ticks.map((at) =>
            mark(
              `${at}`,
              { start: at, end: at },
              "border-l border-field pl-1 whitespace-nowrap text-muted",
              "Repère",
              seconds(at),
            ),
          )}
        </Lane>
      </div>
    </section>
  );
}

export function Legend(): ReactNode {
  const entries = [
    [SUCCESS, "appel réussi"],
    [FAILURE, "appel en échec"],
    [clsx(WAIT, "w-5"), "attente"],
  ];
  return (
    <p aria-hidden className="flex flex-wrap items-center gap-x-3 text-xs text-muted">
      {entries.map(([look, label]) => (
        <span key={label} className="flex items-center gap-1.5">
          <span className={clsx("min-w-2", look)} /> {label}
        </span>
      ))}
      <span>Les longues durées sont comprimées, et la frise défile au besoin.</span>
    </p>
  );
}
