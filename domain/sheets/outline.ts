import type { Label } from "./labels";
import type { Line } from "./lines";
import { LABEL_DEPTH, type Opening, openingOf } from "./openings";
import { namesAStatement } from "./vocabulary";

export interface Outline {
  /** The index of the line that holds the sheet's title. */
  titleLine?: number;
  /** The lines that may open an exercise, by index. Empty when the sheet is a single exercise. */
  openings: Map<number, Opening>;
}

type Placed = [index: number, opening: Opening];

/** Finds the title, and which of its headings this sheet uses for exercises. */
export function outlineOfLines(lines: Line[], labels: (Label | undefined)[]): Outline {
  const all = lines.flatMap((line, index): Placed[] => {
    const opening = line.hidden || /^\s*>/.test(line.shown) ? undefined : openingOf(line);
    return opening ? [[index, opening]] : [];
  });
  const title = titleAmong(all);
  const others = all.slice(title ? 1 : 0);

  const named = others.filter(([, { rank }]) => rank === "exercise");
  const headed = named.filter(([, { depth }]) => depth < LABEL_DEPTH);
  const unlabelled = others.filter(([index]) => !labels[index]);
  const parts = shallowest(unlabelled.filter(([, { rank }]) => rank === "part"));
  const headings = shallowest(unlabelled).filter(([, { text }]) => !namesAStatement(text));
  const isUsable = (group: Placed[]): boolean => group.some(([index]) => !labels[index]);
  const chosen = [headed, named, parts, headings].find(isUsable) ?? named;
  return { titleLine: title?.[0], openings: new Map(chosen) };
}

function titleAmong([first, ...others]: Placed[]): Placed | undefined {
  if (!first) return undefined;
  const { depth, rank } = first[1];
  const peers = others.filter(([, other]) => other.depth <= depth);
  if (rank === "exercise") {
    const isAbove = others.some(([, other]) => other.rank === "exercise" && other.depth > depth);
    return isAbove && peers.length === 0 && !first[1].number ? first : undefined;
  }
  if (depth > 1) return peers.length === 0 ? first : undefined;
  return rank === "part" && peers.some(([, other]) => other.rank === "part") ? undefined : first;
}

function shallowest(openings: Placed[]): Placed[] {
  const depth = openings.reduce((least, [, o]) => Math.min(least, o.depth), LABEL_DEPTH);
  return openings.filter(([, opening]) => opening.depth === depth);
}
