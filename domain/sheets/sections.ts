import { isLeftBlank } from "./blank-answers";
import { ExerciseList, namesAGroup, type Section } from "./exercise-list";
import type { Label } from "./labels";
import { cut, isBlank } from "./lines";
import { LABEL_DEPTH, type Opening } from "./openings";
import { hasCorrigeBelow, isAnsweredBelow, linesAfter, type OutlinedLine } from "./outline";
import { Questions } from "./questions";
import { doubt, labelledRun, type Run, runFrom, unlabelledRun } from "./runs";
import { asksAQuestion, namesAnAnswer, namesAStatement, namesTheTask, wordsOf } from "./vocabulary";

const AFTER_A_CORRIGE = doubt("Suit un corrigé, hors de tout exercice");
const UNATTRIBUTED = doubt("Annexe dont l’exercice est incertain");

/** Deals the lines out to the introduction and the exercises, and hides the answers that run on. */
export class Sections {
  readonly intro: Section = { lines: [] };
  readonly exercises = new ExerciseList();
  private current = this.intro;
  /** The exercise whose answers are being read, when it may not be the current one. */
  private answered?: Section;
  private run?: Run;
  private questions = new Questions();
  /** The last line that is not empty. */
  private previous?: OutlinedLine;
  /** The level of the headings, such as « Partie A », that gather this sheet's exercises. */
  private groupDepth?: number;

  constructor(private readonly lines: OutlinedLine[]) {
    if (!lines.some((line) => line.opening)) this.current = this.exercises.add();
    for (const line of lines) {
      if (line.index > (this.run?.last ?? Infinity)) this.run = undefined;
      if (line.opening && this.isNewExercise(line, line.opening)) this.open(line, line.opening);
      if (line.underline) line.isTitle = this.previous?.isTitle;
      if (!line.isTitle && !line.hidden && !isBlank(line)) this.read(line);
      this.deal(line);
    }
  }

  private get exerciseDepth(): number {
    return this.current.opening?.depth ?? 1;
  }

  private isNewExercise(line: OutlinedLine, opening: Opening): boolean {
    const { run } = this;
    const last = this.current.opening;
    if (opening === last) return false;
    const isNext = Number(opening.number) === Number(last?.number) + 1;
    const isDeeper = last !== undefined && opening.depth > last.depth;
    if (this.exercises.repeatedBy(opening) || (line.code && !line.fenceEnd && !isNext))
      return false;
    if (isDeeper && !isNext) return false;
    if (last && !opening.number && namesAnAnswer(opening.text)) return false;
    if (!run) return true;
    if (run.isAnnex) {
      const isSubPart = /\d\D/.test(opening.number ?? "");
      const followsOneAnswer = !this.answered && !this.previous?.depth && !isSubPart;
      const isPeer = opening.depth === run.depth && (isNext || followsOneAnswer);
      if (opening.depth >= run.depth && !isPeer) return false;
    } else if (opening.depth > run.depth && opening.depth !== last?.depth) return false;
    const couldBeAnswer =
      opening.rank === "heading" || (opening.rank === "part" && opening.depth >= run.depth);
    return !couldBeAnswer || isAnsweredBelow(this.lines, line);
  }

  private open(line: OutlinedLine, opening: Opening): void {
    this.current = this.exercises.add(opening);
    this.run = this.answered = undefined;
    this.questions = new Questions();
    if (!opening.runsIn) line.isTitle = true;
  }

  private read(line: OutlinedLine): void {
    const { run } = this;
    const isAbove =
      line.depth > 0 && (this.current === this.intro || line.depth < this.exerciseDepth);
    if (isAbove && !line.label && line.depth <= (run?.isAnnex ? run.depth : LABEL_DEPTH)) {
      if (this.exercises.startsGroup(line) && run) run.isAnnex = false;
      if (this.opensWithGroup(line)) return;
    }
    if (run && !this.resumesStatement(line, run)) return this.readAnswer(line, run);
    if (!line.label || line.label.before || !line.depth) this.questions.ask(line.step);
    this.run = line.label ? this.runAnnouncedBy(line, line.label) : this.runAt(line);
    if (this.run && line.label?.before) cut(line, line.label.before.trimEnd(), this.run.secret);
  }

  /** What stands between « Partie B » and its first exercise is the start of that exercise. */
  private opensWithGroup(heading: OutlinedLine): boolean {
    if (!namesAGroup(heading)) return false;
    if (!this.run) this.groupDepth ??= heading.depth;
    if (this.current === this.intro || this.run?.isAnnex || heading.depth !== this.groupDepth)
      return false;
    const next = linesAfter(this.lines, heading).find((line) => line.opening ?? line.depth);
    if (!next?.opening || next.label || !this.isNewExercise(next, next.opening)) return false;
    this.open(next, next.opening);
    return true;
  }

  /** A heading inside an answer can make it surer or more doubtful, but does not end it. */
  private readAnswer(line: OutlinedLine, run: Run): void {
    const { label, depth } = line;
    this.questions.meetInAnswer(line.step);
    if (run.isAnnex || run.last !== undefined || depth > run.depth) return;
    const isOutside = depth > 0 && depth <= this.exerciseDepth;
    if (label?.verdict === "answer" && (depth > 0 || run.secret.verdict === "doubtful")) {
      this.run = {
        ...this.runOf(line, label),
        depth: depth || run.depth,
        last: undefined,
        isBrief: false,
      };
    } else if (isOutside) {
      this.run = runFrom(line, AFTER_A_CORRIGE, { depth: run.depth });
    }
  }

  private runAnnouncedBy(line: OutlinedLine, label: Label): Run | undefined {
    const isInIntro = this.current === this.intro;
    const startsAnother = (next: OutlinedLine): boolean =>
      Boolean(next.opening ?? next.label) || this.questions.goOnWith(next.step);
    if (isLeftBlank(line, label, linesAfter(this.lines, line), startsAnother)) return undefined;
    if (label.isFaint && hasCorrigeBelow(this.lines, line)) return undefined;
    if (isInIntro && /^(?:\d+ )?bareme(?: indicatif)?$/.test(wordsOf(label.text))) return undefined;
    const run = this.runOf(line, label);
    return isInIntro && run.isBrief ? { ...run, last: run.last ?? line.index } : run;
  }

  private runOf(line: OutlinedLine, label: Label): Run {
    const isOutside = (line.depth || LABEL_DEPTH) <= this.exerciseDepth;
    return {
      ...labelledRun(this.lines, line, label),
      isAnnex: isOutside && this.exercises.areAllAnsweredBy(line),
    };
  }

  private runAt(line: OutlinedLine): Run | undefined {
    const isFirst = line.opening ? line.opening === this.current.opening : !this.previous;
    if (isFirst || this.current === this.intro) return undefined;
    if (this.exercises.isRepeatedBy(line))
      return runFrom(line, doubt("Reprend le titre d’un exercice"), { isAnnex: true });
    return this.previous && unlabelledRun(this.lines, line, this.previous);
  }

  private resumesStatement(line: OutlinedLine, run: Run): boolean {
    const { step, label, depth } = line;
    if (run.isAnnex || run.last !== undefined || line.code || depth > run.depth) return false;
    if (label && !label.before) return false;
    const isDoubtful = run.secret.verdict === "doubtful" && run.secret !== AFTER_A_CORRIGE;
    if (depth > 0 && this.current === this.intro) return isDoubtful || namesAStatement(line.shown);
    if (depth > 0 && isDoubtful && namesTheTask(line.shown)) return true;
    if (this.questions.goOnWith(step)) {
      if (label || (depth > 0 && depth < run.depth)) return true;
      return isAnsweredBelow(this.lines, line, (next) => next.step?.series === step?.series);
    }
    if (!run.isBrief || step || !asksAQuestion(label?.before ?? line.shown)) return false;
    return Boolean(label) || isAnsweredBelow(this.lines, line, (next) => !isBlank(next));
  }

  private deal(line: OutlinedLine): void {
    const { run } = this;
    if (line.raw.trim()) {
      const keepsItsStart = line.cut !== undefined && line.cut === run?.secret;
      if (!keepsItsStart) line.hidden ??= run?.secret;
      const isAnnex = Boolean(run?.isAnnex);
      this.answered = line.hidden && (this.exercises.answeredBy(line, isAnnex) ?? this.answered);
      // In one exercise's corrigé, the others' answers would be unlocked too early.
      if (isAnnex && !this.answered) line.hidden = UNATTRIBUTED;
      this.previous = line;
    } else {
      line.hidden ??= this.previous?.hidden;
    }
    (this.answered ?? this.current).lines.push(line);
  }
}
