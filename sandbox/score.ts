import { toHundredths } from "@/domain/grading/points";
import type { CheckResult, CriterionScore } from "@/domain/reports/report";
import type { Award } from "./checks";

/** With no check at all, as when the answer does not compile, every criterion gets 0. */
export function scoreOf(awards: Award[], checks: CheckResult[]): CriterionScore[] {
  function isPassed(id: string): boolean {
    const check = checks.find((candidate) => candidate.id === id);
    if (!check && checks.length > 0) throw new Error(`An award names « ${id} », which is no check`);
    return check?.passed ?? false;
  }
  const sum = (some: Award[]): number =>
    some.reduce((all, { points }) => all + toHundredths(points), 0) / 100;
  return [...new Set(awards.map(({ criterion }) => criterion))].map((id) => {
    const offered = awards.filter(({ criterion }) => criterion === id);
    return {
      id,
      score: sum(offered.filter((award) => award.checks.every(isPassed))),
      max: sum(offered),
    };
  });
}
