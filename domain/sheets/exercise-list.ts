import type { Line } from "./lines";
import { measuresOf } from "./measures";
import { exerciseNamedIn, LABEL_DEPTH, type Opening, openingOf } from "./openings";
import { namesAnAnswer, wordsOf } from "./vocabulary";

export interface Section {
  /** Missing on the introduction, and on a sheet that is a single exercise. */
  opening?: Opening;
  lines: Line[];
}

const nameOf = (title: string): string => wordsOf(measuresOf(title).title);

/** The exercises met so far, and which of them a later line speaks of. */
export class ExerciseList {
  readonly all: Section[] = [];
  private readonly byNumber = new Map<string, Section>();
  private readonly byName = new Map<string, Section>();

  add(opening?: Opening): Section {
    const section = { opening, lines: [] };
    this.all.push(section);
    if (opening?.number) this.byNumber.set(opening.number, section);
    if (opening && !/^(?:exerci[cs]e|exo)?$/.test(nameOf(opening.title))) {
      this.byName.set(nameOf(opening.title), section);
    }
    return section;
  }

  /** Numbers may start again, as they do in each part of a long sheet. */
  restartNumbers(): void {
    this.byNumber.clear();
  }

  /** The exercise that this heading names again. */
  repeatedBy({ number, title }: Opening): Section | undefined {
    return number ? this.byNumber.get(number) : this.byName.get(nameOf(title));
  }

  /** The exercise that a line of an answer key is about. Bare numbers count in an annex only. */
  answeredBy(line: Line, inAnnex: boolean): Section | undefined {
    if (line.code === "sure") return undefined;
    const start = line.raw.slice(0, 120);
    const opening = openingOf(line);
    const isTitle = Boolean(opening) || /<summary|^\s*(?:\?\?\?|!!!|:::)/.test(start);
    const leads = inAnnex && /^ex\w* ?\d/.test(wordsOf(start));
    if (!isTitle && !leads && !namesAnAnswer(start.split(":")[0]!)) return undefined;
    const isHeading = inAnnex && opening && opening.depth < LABEL_DEPTH;
    const bareNumber =
      isHeading &&
      /^(?:(?:corrig|correction|solution|answer)\w* )?(\d+)\b/.exec(wordsOf(start))?.[1];
    const number = exerciseNamedIn(start) ?? (bareNumber || "");
    return (
      this.byNumber.get(number) ?? (isHeading ? this.byName.get(nameOf(opening.title)) : undefined)
    );
  }
}
