import type { Line } from "./lines";
import { measuresOf } from "./measures";
import { exerciseNamedIn, LABEL_DEPTH, type Opening, openingOf } from "./openings";
import type { OutlinedLine } from "./outline";
import { namesAnAnswer, wordsOf } from "./vocabulary";

export interface Section {
  /** Missing on the introduction, and on a sheet that is a single exercise. */
  opening?: Opening;
  lines: Line[];
}

const GROUP =
  /^(?:\d+ )?(?:partie|part|theme|chapitre|serie|section|niveau|jour|seance|tp|td) ?\w*/;

/** « Partie B » or « II. Optique ». */
export const namesAGroup = ({ shown }: Line): boolean =>
  GROUP.test(wordsOf(shown)) || /^#+\W*(?:[IVX]+|\d+|[A-Z])[.)]\s/.test(shown);

const nameOf = (title: string): string => wordsOf(measuresOf(title).title);

/** The exercises met so far, and which of them a later line speaks of. */
export class ExerciseList {
  readonly all: Section[] = [];
  private readonly byNumber = new Map<string, Section>();
  private readonly byName = new Map<string, Section>();
  private readonly groups = new Set<string>();

  add(opening?: Opening): Section {
    const section = { opening, lines: [] };
    this.all.push(section);
    if (opening?.number) this.byNumber.set(opening.number, section);
    if (opening && !/^(?:exerci[cs]e|exo)?$/.test(nameOf(opening.title))) {
      this.byName.set(nameOf(opening.title), section);
    }
    return section;
  }

  /** Numbers may start again under each new « Partie », but not under one that an annex repeats. */
  startsGroup(heading: Line): boolean {
    const group = GROUP.exec(wordsOf(heading.shown))?.[0];
    if (!group || this.groups.has(group)) return false;
    this.groups.add(group);
    this.byNumber.clear();
    return true;
  }

  /** Whether a line, heading or not, starts with the title of an exercise already met. */
  isRepeatedBy(line: OutlinedLine): boolean {
    const opening = line.opening ?? openingOf(line);
    if (/^\W*(?:suite|continued)\W*$/i.test(opening?.title ?? "")) return false;
    const isTitle = opening?.rank === "exercise" && (!opening.runsIn || /[.:]$/.test(opening.text));
    return Boolean(opening && (line.opening ?? isTitle) && this.repeatedBy(opening));
  }

  /** Whether this heading opens the answers of the whole sheet, and not of the last exercise alone. */
  areAllAnsweredBy(heading: Line): boolean {
    const earlier = this.all.at(-2);
    if (!earlier || this.answeredBy(heading, false)) return false;
    const hasItsOwn = earlier.lines.some((line) => (line.hidden ?? line.cut)?.verdict === "answer");
    return !hasItsOwn || /annex|appendix|exerci[cs]es/.test(wordsOf(heading.shown));
  }

  /** The exercise that this heading names again. */
  repeatedBy({ number, title }: Opening): Section | undefined {
    return number ? this.byNumber.get(number) : this.byName.get(nameOf(title));
  }

  /** The exercise that a line of an answer key is about. Bare numbers count in an annex only. */
  answeredBy(line: Line, inAnnex: boolean): Section | undefined {
    if (line.code === "sure" || !(line.depth || /ex|probl/i.test(line.raw))) return undefined;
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
