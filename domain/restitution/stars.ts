import type { PersonName } from "@/domain/accounts";
import { CODE_KEY } from "@/domain/answers/answer";
import type { PublicExercise } from "@/domain/content/module";
import { fold } from "@/domain/fold";
import { inGroupsOf, type Slide, type Starred } from "./slides";

export const MAX_STARS_PER_EXERCISE = 40;

export interface StarRef {
  sessionId: string;
  teamId: string;
  exerciseId: string;
  /** A part of the form, or `CODE_KEY`. With neither this nor a scenario, the whole answer. */
  partId?: string;
  scenarioId?: string;
  /** Without it, the draft as it is now. */
  submissionId?: string;
}

export interface StarLine {
  star: StarRef;
  /** « 14 h 05 » */
  time: string;
}

export function starKey({ partId, scenarioId }: Pick<StarRef, "partId" | "scenarioId">): string {
  return scenarioId === undefined ? `answer:${partId ?? ""}` : `timeline:${scenarioId}`;
}

export function starTarget(key: string): Pick<StarRef, "partId" | "scenarioId"> {
  const id = key.slice(key.indexOf(":") + 1);
  return key.startsWith("timeline:") ? { scenarioId: id } : { partId: id || undefined };
}

/** What can be starred or copied back by itself. */
export function sectionsOf({
  parts,
  code,
}: Pick<PublicExercise, "parts" | "code">): { id: string; title: string }[] {
  return [...(code ? [{ id: CODE_KEY, title: "Code" }] : []), ...parts];
}

/**
 * Students sign their code. Lower case is left alone, since « petit » and « martin » are also words,
 * and so are initials.
 */
export function withoutNames(text: string, authors: PersonName[]): string {
  const names = new Set(
    authors
      .flatMap(({ firstName, lastName }) => `${firstName} ${lastName}`.match(/\p{L}{3,}/gu) ?? [])
      .map(fold),
  );
  return text.replaceAll(/(?<!\p{L})\p{Lu}\p{L}+/gu, (word) =>
    names.has(fold(word)) ? "…" : word,
  );
}

/** Two to a slide, and only those that answer the same question. */
export function starSlides(exercise: PublicExercise, starred: Starred[]): Slide[] {
  const scenarios = new Set(
    starred.flatMap((item) => (item.kind === "timeline" ? item.title : [])),
  );
  const groups = [
    ...sectionsOf(exercise).map(({ id, title }) => ({
      title,
      items: starred.filter((item) => item.kind === "answer" && item.partId === id),
    })),
    ...[...scenarios].map((title) => ({
      title,
      items: starred.filter((item) => item.kind === "timeline" && item.title === title),
    })),
  ];
  return groups.flatMap(({ title, items }) =>
    inGroupsOf(2, items).map((two) => ({
      kind: "starred",
      exerciseId: exercise.id,
      title,
      items: two,
    })),
  );
}
