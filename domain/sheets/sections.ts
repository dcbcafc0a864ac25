import { isLeftBlank } from "./blank-answers";
import { ExerciseList, type Section } from "./exercise-list";
import type { Label } from "./labels";
import { cut, isBlank, type Line, type Secret } from "./lines";
import { headingText, LABEL_DEPTH, type Opening, openingOf, type Step, stepOf } from "./openings";
import type { Outline } from "./outline";
import { isPlaceholder, namesAnAnswer, namesAStatement, wordsOf } from "./vocabulary";

/** Private text with no closing syntax. It runs on until a line surely belongs to a statement. */
interface Run {
  secret: Secret;
  /** Of the heading that started it. */
  depth: number;
  /** Set when the answer sits in a list item or a quote, and ends with it. */
  last?: number;
  /** It gathers the answers of several exercises. */
  isAnnex?: boolean;
  /** The label had its answer on the same line. */
  isBrief?: boolean;
  /** The series of questions that it goes through again, and so cannot be ended by. */
  repeats: Set<string>;
}

const doubt = (reason: string): Secret => ({ verdict: "doubtful", reason });
const AFTER_A_CORRIGE = doubt("Suit un corrigé, hors de tout exercice");
const UNATTRIBUTED = doubt("Annexe : on ne sait pas à quel exercice la rattacher");
const GROUP = /^(?:\d+ )?(?:partie|part|theme|chapitre|serie|section|niveau|jour|seance|tp|td)\b/;

/** Deals the lines out to the introduction and the exercises, and hides the answers that run on. */
export class Splitter {
  readonly intro: Section = { lines: [] };
  readonly exercises = new ExerciseList();
  private current = this.intro;
  /** The exercise whose answers are being read, when it is not the current one. */
  private answered?: Section;
  private run?: Run;
  /** The last question that students see, in each series of the current exercise. */
  private asked = new Map<string, number>();
  private previous?: Line;
  private readonly steps: (Step | undefined)[];

  constructor(
    private readonly lines: Line[],
    private readonly labels: (Label | undefined)[],
    private readonly outline: Outline,
  ) {
    this.steps = lines.map(stepOf);
    if (outline.openings.size === 0) this.current = this.exercises.add();
    for (const [index, line] of lines.entries()) {
      if (this.run?.last !== undefined && index > this.run.last) this.run = undefined;
      if (index === outline.titleLine || this.opensExercise(index)) line.isTitle = true;
      else if (!line.hidden && !isBlank(line)) this.readProse(index);
      if (line.underline) line.isTitle = lines[index - 1]?.isTitle;
      this.deal(line);
    }
  }

  private opensExercise(index: number): boolean {
    const opening = this.outline.openings.get(index);
    if (!opening || !this.isNewExercise(opening, index)) return false;
    this.current = this.exercises.add(opening);
    this.run = this.answered = undefined;
    this.asked = new Map();
    return !opening.runsIn;
  }

  private isNewExercise(opening: Opening, index: number): boolean {
    const last = this.current.opening;
    const { run } = this;
    if (last?.number && opening.number?.startsWith(`${last.number}.`)) return false;
    if (last && opening.depth > last.depth && !opening.number) return false;
    if (this.lines[index]!.code && Number(opening.number) !== Number(last?.number) + 1)
      return false;
    if (this.exercises.repeatedBy(opening)) return false;
    if (!opening.number && last && namesAnAnswer(opening.text)) return false;
    if (!run) return true;
    if (run.isAnnex && this.answered && opening.depth > run.depth) return false;
    if (opening.depth > run.depth && opening.depth !== last?.depth) return false;
    const couldBeAnswer =
      opening.rank === "heading" || (opening.rank === "part" && opening.depth >= run.depth);
    return !couldBeAnswer || this.isAnsweredBelow(index, (next) => this.outline.openings.has(next));
  }

  private readProse(index: number): void {
    const line = this.lines[index]!;
    const label = this.labels[index];
    const step = this.steps[index];
    const exerciseDepth = this.current.opening?.depth ?? 1;
    if (line.depth && line.depth < exerciseDepth && !label && GROUP.test(wordsOf(line.shown))) {
      if (!this.run?.isAnnex || line.depth <= this.run.depth) this.exercises.restartNumbers();
    }
    if (this.run && this.resumesStatement(index, this.run)) this.run = this.answered = undefined;

    if (this.run) {
      if (step && !this.continuesSeries(step)) this.run.repeats.add(step.series);
      if (label && (label.verdict === "answer" || line.depth) && line.depth <= this.run.depth)
        this.deepen(index, label, this.run);
      else if (line.depth && line.depth <= exerciseDepth && !this.run.isAnnex)
        this.run.secret = AFTER_A_CORRIGE;
      return;
    }
    if (step && (!label || label.before || !line.depth))
      this.asked.set(step.series, step.ordinal ?? 0);
    const startsAnother = (next: number): boolean =>
      this.outline.openings.has(next) ||
      Boolean(this.labels[next]) ||
      this.continuesSeries(this.steps[next]);
    if (
      label &&
      !this.isRubricOfSheet(label) &&
      !isLeftBlank(this.lines, index, label, startsAnother)
    ) {
      this.startRun(index, label);
    } else if (!label) {
      this.run = this.unlabelledRun(index);
    }
  }

  private isRubricOfSheet(label: Label): boolean {
    return (
      this.current === this.intro && /^(?:\d+ )?bareme(?: indicatif)?$/.test(wordsOf(label.text))
    );
  }

  private startRun(index: number, label: Label): void {
    const line = this.lines[index]!;
    const secret = {
      verdict: label.verdict,
      reason: `Annoncé par « ${label.text.trim().slice(0, 60)} »`,
    };
    const isBrief = !isPlaceholder(label.after);
    this.run = { secret, depth: line.depth || LABEL_DEPTH, isBrief, repeats: new Set() };
    this.run.isAnnex = this.isAnnex(line, label);
    if (label.before) cut(line, label.before.trimEnd(), secret);

    const last =
      line.container?.last ?? (isBrief && this.current === this.intro ? index : undefined);
    const tail = this.lines.slice(index, (last ?? index) + 1).findLast((other) => !isBlank(other));
    const isComplete =
      tail === line
        ? isBrief && !/:[\s*_]*$/.test(line.shown)
        : !/:[\s*_]*$/.test(tail?.shown ?? "");
    if (isComplete) this.run.last = last;
  }

  /** A label met inside a run can make it surer, longer or an annex, but never ends it. */
  private deepen(index: number, label: Label, run: Run): void {
    const line = this.lines[index]!;
    if (run.isAnnex || (run.last !== undefined && !line.depth)) return;
    if (!line.depth && run.secret.verdict === "answer") return;
    if (
      label.verdict === "doubtful" &&
      run.secret.verdict === "answer" &&
      line.depth > (this.current.opening?.depth ?? 1)
    )
      return;
    const { repeats } = run;
    this.startRun(index, { ...label, before: "" });
    Object.assign(this.run!, { repeats, last: run.last, isBrief: false });
  }

  private isAnnex(line: Line, label: Label): boolean {
    const { all } = this.exercises;
    const isOutside = (line.depth || LABEL_DEPTH) <= (this.current.opening?.depth ?? 0);
    if (!isOutside || all.length < 2 || this.exercises.answeredBy(line, false)) return false;
    const hasAnswer = ({ lines }: Section): boolean =>
      lines.some((l) => (l.hidden ?? l.cut)?.verdict === "answer");
    return /annex|appendix|exerci[cs]es/.test(wordsOf(label.text)) || !hasAnswer(all.at(-2)!);
  }

  /** Passages that no word marks as an answer, but that stand where answers do. */
  private unlabelledRun(index: number): Run | undefined {
    const line = this.lines[index]!;
    const { previous } = this;
    const run = (reason: string, rest: Partial<Run>): Run => ({
      secret: doubt(reason),
      depth: line.depth || LABEL_DEPTH,
      repeats: new Set(),
      ...rest,
    });
    if (this.current === this.intro || line.code) return undefined;
    const opening = this.outline.openings.get(index) ?? openingOf(line);
    const canRepeat =
      this.outline.openings.has(index) ||
      (opening?.rank === "exercise" && (!opening.runsIn || /[.:]$/.test(opening.text)));
    if (canRepeat && this.current.lines.length > 0 && this.exercises.repeatedBy(opening!))
      return run("Reprend le titre d’un exercice", { isAnnex: true });
    const words = wordsOf(line.shown.slice(0, 100));
    const annex = line.depth
      ? /^(?:\d+ )?(?:annexes?|appendix|appendice)\b(?: [a-z\d]\b)?(.*)/.exec(words)
      : null;
    if (annex && !namesAStatement(annex[1]!))
      return run("Annexe", { isAnnex: line.depth <= (this.current.opening?.depth ?? 0) });
    if (
      previous?.hidden &&
      /^(?:explication|explanation|justification|pourquoi|en effet|raison)\b/.test(words) &&
      !/\?[\s*_]*$/.test(line.shown)
    ) {
      return run("Prolonge une réponse", { secret: previous.hidden, last: line.container?.last });
    }
    if (!/^\s*>/.test(line.shown) || line.container?.first !== index) return undefined;
    const isFolded = /^\s*>\s*(?:!(?!\[)|\[!\w+\]-|\[!(?:success|check|done|spoiler)\])/i.test(
      line.shown,
    );
    const question = previous?.shown ?? "";
    const replies =
      /(?:\?|r[ée]ponse.{0,12}:)[\s*_.…]*(?:\(.{1,12}\))?[*_]*$/i.test(question) &&
      !/\b(?:suivante?s?|ci-dessous|citation|following|below)\b/.test(question);
    const isReply =
      replies &&
      !namesAStatement(line.shown) &&
      !/^[\s>*_]*[«“"⚠💡]/u.test(line.shown) &&
      !isPlaceholder(line.shown);
    return isFolded || isReply
      ? run("Citation placée comme une réponse", { last: line.container.last })
      : undefined;
  }

  private continuesSeries(step: Step | undefined): boolean {
    const last = step && this.asked.get(step.series);
    return last !== undefined && (step!.ordinal ?? Infinity) > last;
  }

  private resumesStatement(index: number, run: Run): boolean {
    const line = this.lines[index]!;
    const step = this.steps[index];
    const label = this.labels[index];
    if (run.isAnnex || run.last !== undefined || line.code || line.depth > run.depth) return false;
    if (label && !label.before) return false;
    if (line.depth && run.secret.verdict === "doubtful" && run.secret !== AFTER_A_CORRIGE) {
      if (!step && namesAStatement(headingText(line))) return true;
    }
    if (step && this.continuesSeries(step) && !run.repeats.has(step.series)) {
      if (label || (line.depth > 0 && line.depth < run.depth && !this.current.lines.at(-1)?.code))
        return true;
      return this.isAnsweredBelow(index, (next) => this.steps[next]?.series === step.series);
    }
    const asks = run.isBrief && !step && /\?[\s*_]*$/.test(label?.before ?? line.shown);
    return Boolean(
      asks && (label || this.isAnsweredBelow(index, (next) => !isBlank(this.lines[next]!))),
    );
  }

  /** A question that has an answer of its own is not itself part of the previous answer. */
  private isAnsweredBelow(index: number, stopsAt: (next: number) => boolean): boolean {
    for (let next = index + 1; next < this.lines.length; next++) {
      const line = this.lines[next]!;
      if (this.outline.openings.has(next) && !this.labels[next]) return false;
      if ((this.labels[next] ?? line.hidden ?? line.cut)?.verdict === "answer") return true;
      if (stopsAt(next)) return false;
    }
    return false;
  }

  private deal(line: Line): void {
    const { run } = this;
    if (isBlank(line) && !line.cut && !line.raw.trim()) {
      line.hidden ??= this.previous?.hidden;
    } else {
      const keepsItsStart = line.cut && line.cut === run?.secret;
      if (run && !line.isTitle && !keepsItsStart) line.hidden ??= run.secret;
      if (!line.hidden) this.answered = undefined;
      else this.answered = this.exercises.answeredBy(line, Boolean(run?.isAnnex)) ?? this.answered;
      if (run?.isAnnex && !this.answered) line.hidden = UNATTRIBUTED;
      this.previous = line;
    }
    (this.answered ?? this.current).lines.push(line);
  }
}
