import type { Line, Secret } from "./lines";
import type { Block } from "./sheet";

/** Groups lines into passages that can change sides as a whole. */
export function blocksOf(lines: Line[], hasCorrige: boolean): Block[] {
  const groups: Line[][] = [];
  let followsHeading = false;
  for (const line of lines) {
    const first = groups.at(-1)?.[0];
    if (!first && !line.raw.trim()) continue;
    const isAlike = first && first.hidden === line.hidden && first.isTitle === line.isTitle;
    const isApart = !isAlike || (line.startsBlock && !followsHeading);
    if (first && (!line.raw.trim() || !isApart)) groups.at(-1)!.push(line);
    else groups.push([line]);
    if (line.raw.trim()) followsHeading = line.depth > 0;
  }

  return groups.flatMap((group): Block[] => {
    const { hidden, isTitle } = group[0]!;
    const original = ({ verdict, reason }: Secret): Block => ({
      text: textOf(group.map((line) => line.raw)),
      place: verdict === "answer" && hasCorrige ? "corrige" : "withheld",
      reason,
    });
    if (hidden) return [original(hidden)];
    // Students get the passage without its answers, and the instructor keeps it whole.
    const cuts = group.flatMap((line) => line.cut ?? []);
    const cut = cuts.find(({ verdict }) => verdict === "doubtful") ?? cuts[0];
    const shown: Block = { text: textOf(group.map((line) => line.shown)), place: "statement" };
    return [...(isTitle ? [] : [shown]), ...(cut ? [original(cut)] : [])];
  });
}

function textOf(lines: string[]): string {
  return `${lines.join("\n")}\n`;
}
