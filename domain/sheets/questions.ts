import type { Step } from "./openings";

/** The numbered questions that students see in one exercise, by series. */
export class Questions {
  private readonly last = new Map<string, number>();
  /** The series that the answer being read goes through again. */
  private readonly repeated = new Set<string>();

  ask(step: Step | undefined): void {
    if (step) this.last.set(step.series, step.ordinal ?? 0);
    this.repeated.clear();
  }

  meetInAnswer(step: Step | undefined): void {
    if (step && !this.goOnWith(step)) this.repeated.add(step.series);
  }

  /** Whether this step is a question that has not been asked yet. */
  goOnWith(step: Step | undefined): boolean {
    if (!step || this.repeated.has(step.series)) return false;
    return (step.ordinal ?? Infinity) > (this.last.get(step.series) ?? Infinity);
  }
}
