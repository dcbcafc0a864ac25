import type { Answer } from "@/domain/answers/answer";
import type { Trace } from "@/domain/reports/report";

export interface Bar {
  id: string;
  label: string;
  count: number;
  /** What the rubric thinks of this option, once the corrigé is revealed. */
  verdict?: "rewarded" | "penalised";
}

export interface Chart {
  key: string;
  title: string;
  /** The copies that the bars are out of. */
  total: number;
  bars: Bar[];
}

/** What an instructor starred: one part of an answer, or one scenario's timeline. */
export type Starred =
  | { kind: "answer"; partId: string; answer: Answer }
  | { kind: "timeline"; title: string; trace: Trace };

export type Slide = { exerciseId: string; title: string } & (
  | { kind: "opening"; copies: number }
  | { kind: "charts"; charts: Chart[] }
  | { kind: "starred"; items: Starred[] }
  /** Moving past it loads what gives the corrigé away. */
  | { kind: "curtain" }
  | { kind: "corrige"; html: string }
  | { kind: "solution"; source: string }
);

export interface RestitutionState {
  closed: boolean;
  /** Students whose extra time is still running. */
  stillWorking: number;
  /** The restitution is held and every corrigé is unlocked. */
  concluded: boolean;
}

export function inGroupsOf<T>(size: number, items: T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  );
}
