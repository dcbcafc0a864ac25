import type { ConsoleLine, Problem } from "@/domain/reports/report";
import { KEPT_CONSOLE_CHARACTERS, KEPT_CONSOLE_LINES } from "./limits";

const KEPT_PROBLEMS = 8;

/** What a run printed and threw, cut to a size that a report can carry. */
export class Output {
  readonly console: ConsoleLine[] = [];
  readonly problems: Problem[] = [];
  private room = KEPT_CONSOLE_CHARACTERS;

  print(level: ConsoleLine["level"], text: string): void {
    if (this.room <= 0) return;
    this.console.push({ level, text: text.slice(0, this.room) });
    this.room = this.console.length < KEPT_CONSOLE_LINES ? this.room - text.length : 0;
    if (this.room <= 0)
      this.console.push({ level: "warn", text: "… la suite n’est pas affichée." });
  }

  note(problem: Problem): void {
    const isKnown = this.problems.some(
      ({ line, message }) => line === problem.line && message === problem.message,
    );
    if (isKnown || (this.problems.length >= KEPT_PROBLEMS && problem.kind !== "limit")) return;
    this.problems.push(problem);
  }
}
