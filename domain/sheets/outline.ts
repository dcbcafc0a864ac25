import { type Label, labelOf } from "./labels";
import type { Line } from "./lines";
import { LABEL_DEPTH, type Opening, openingOf, type Step, stepOf } from "./openings";
import { namesAStatement } from "./vocabulary";

/** A line, with the part that it plays in the sheet. */
export interface OutlinedLine extends Line {
  label?: Label;
  step?: Step;
  /** Set when the line is of the kind that opens this sheet's exercises. */
  opening?: Opening;
}

type Candidate = { line: OutlinedLine; opening: Opening };

/** Marks the title, and the headings that this sheet uses for exercises: none if it is just one. */
export function outlined(lines: OutlinedLine[]): OutlinedLine[] {
  const candidates = lines.flatMap((line): Candidate[] => {
    line.label = labelOf(line);
    line.step = stepOf(line);
    const opening = line.hidden || /^\s*>/.test(line.shown) ? undefined : openingOf(line);
    return opening ? [{ line, opening }] : [];
  });
  if (startsWithTitle(candidates.map(({ opening }) => opening)))
    candidates.shift()!.line.isTitle = true;

  const unlabelled = candidates.filter(({ line }) => !line.label);
  const named = candidates.filter(({ opening }) => opening.rank === "exercise");
  const headed = named.filter(({ opening }) => opening.depth < LABEL_DEPTH);
  const parts = shallowest(unlabelled.filter(({ opening }) => opening.rank === "part"));
  const headings = shallowest(unlabelled).filter(({ opening }) => !namesAStatement(opening.text));
  const isUsable = (group: Candidate[]): boolean =>
    group.some(({ line, opening }) => !line.label || opening.title !== opening.text);
  const chosen = [headed, named, parts, headings].find(isUsable) ?? named;
  for (const { line, opening } of chosen) line.opening = opening;
  return lines;
}

function startsWithTitle([first, ...others]: Opening[]): boolean {
  if (!first) return false;
  const peers = others.filter(({ depth }) => depth <= first.depth);
  if (first.rank === "exercise") {
    return !first.number && peers.length === 0 && others.some(({ rank }) => rank === "exercise");
  }
  if (first.depth > 1) return peers.length === 0;
  return first.rank !== "part" || !peers.some(({ rank }) => rank === "part");
}

function shallowest(candidates: Candidate[]): Candidate[] {
  const depth = candidates.reduce(
    (least, { opening }) => Math.min(least, opening.depth),
    LABEL_DEPTH,
  );
  return candidates.filter(({ opening }) => opening.depth === depth);
}

/** Far enough for any statement, and near enough to keep reading linear. */
const LOOK_AHEAD = 500;

export function linesAfter(lines: OutlinedLine[], { index }: Line): OutlinedLine[] {
  return lines.slice(index + 1, index + LOOK_AHEAD);
}

/** An author who gives the exercise a « Corrigé » heading has no reason to answer above it. */
export function hasCorrigeBelow(lines: OutlinedLine[], line: Line): boolean {
  const next = linesAfter(lines, line).find(
    ({ opening, label, depth }) => opening ?? (depth > 0 && label?.verdict === "answer"),
  );
  return /corr/i.test(next?.label?.text ?? "");
}

/** A question that has an answer of its own is not itself part of an answer. */
export function isAnsweredBelow(
  lines: OutlinedLine[],
  line: Line,
  stopsAt: (next: OutlinedLine) => boolean = () => false,
): boolean {
  for (const next of linesAfter(lines, line)) {
    if (next.opening && !next.label) return false;
    if ((next.label ?? next.hidden ?? next.cut)?.verdict === "answer") return true;
    if (stopsAt(next)) return false;
  }
  return false;
}
