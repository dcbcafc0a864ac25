import clsx from "clsx";
import type { ReactElement } from "react";
import { TRANSFER_TOOL } from "@/domain/agents/model";
import type { TurnRecord } from "@/domain/agents/trace";

/** No agent can have this name. */
const USER = "user";
const LANE = 150;
const HEAD = 26;
const ROW = 28;
const NAME_ROOM = 18;

interface Arrow {
  from: string;
  to: string;
  label: string;
}

function arrowsOf({ calls }: TurnRecord): Arrow[] {
  return calls.flatMap(({ agent, text, transferTo }, index) => [
    ...(index === 0 ? [{ from: USER, to: agent, label: "message" }] : []),
    ...(text ? [{ from: agent, to: USER, label: "réponse" }] : []),
    ...(transferTo ? [{ from: agent, to: transferTo, label: TRANSFER_TOOL }] : []),
  ]);
}

function nameOf(lane: string): string {
  return lane === USER ? "Utilisateur" : lane;
}

function shortened(name: string): string {
  return name.length > NAME_ROOM ? `${name.slice(0, NAME_ROOM - 1)}…` : name;
}

export function SequenceDiagram({ turn }: { turn: TurnRecord }): ReactElement {
  const arrows = arrowsOf(turn);
  const lanes = [...new Set([USER, ...arrows.map(({ to }) => to)])];
  const xOf = (lane: string): number => (lanes.indexOf(lane) + 0.5) * LANE;
  const width = lanes.length * LANE;
  const height = HEAD + (arrows.length + 0.4) * ROW;
  const story = arrows.map(({ from, to, label }) => `${label} de ${nameOf(from)} à ${nameOf(to)}`);

  return (
    <figure>
      <figcaption className="sr-only">Diagramme de séquence : {story.join(", puis ")}.</figcaption>
      <svg
        aria-hidden
        viewBox={`0 0 ${width} ${height}`}
        width={width}
        textAnchor="middle"
        className="mx-auto h-auto max-w-full text-[13px]"
      >
        {lanes.map((lane) => (
          <g key={lane} transform={`translate(${xOf(lane)} 0)`}>
            <line y1={HEAD} y2={height} strokeWidth={2} className="stroke-line" />
            <rect x={4 - LANE / 2} width={LANE - 8} height={HEAD} rx={6} className="fill-sunken" />
            <text y={17} className="fill-ink font-medium">
              {shortened(nameOf(lane))}
            </text>
          </g>
        ))}
        {arrows.map(({ from, to, label }, index) => {
          const [start, end] = [xOf(from), xOf(to)];
          const back = end > start ? -7 : 7;
          return (
            <g
              key={index}
              transform={`translate(0 ${HEAD + (index + 1) * ROW})`}
              className={clsx(label === TRANSFER_TOOL ? "font-semibold text-accent" : "text-muted")}
              fill="currentColor"
            >
              <line
                x1={start}
                x2={end}
                stroke="currentColor"
                strokeDasharray={to === USER ? "4 3" : undefined}
              />
              <path d={`M${end} 0l${back} -4v8z`} />
              <text x={start - (Math.sign(back) * LANE) / 2} y={-6}>
                {label}
              </text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
