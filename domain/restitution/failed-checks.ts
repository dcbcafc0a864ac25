import { ADVICE, type Report } from "@/domain/reports/report";
import type { Bar, Slide } from "./slides";

const MOST_FAILED = 6;

export type Outcome = Pick<Report, "status" | "checks">;

/** A copy that does not compile fails everything, which says nothing of any one check: it is counted apart. */
export function failedCheckSlides(exerciseId: string, outcomes: Outcome[]): Slide[] {
  const bars = new Map<string, Bar>();
  for (const { status, checks } of outcomes) {
    const failed =
      status === "compile_error"
        ? [{ id: status, title: "Le code ne compile pas" }]
        : checks.filter(({ passed, criterion }) => !passed && criterion !== ADVICE);
    for (const { id, title } of failed)
      bars.set(id, { id, label: title, count: (bars.get(id)?.count ?? 0) + 1 });
  }
  if (bars.size === 0) return [];
  const worst = [...bars.values()].sort((a, b) => b.count - a.count).slice(0, MOST_FAILED);
  const chart = { key: "checks", title: "Copies en échec", total: outcomes.length, bars: worst };
  const title = "Les vérifications les plus souvent manquées";
  return [{ kind: "charts", exerciseId, title, charts: [chart] }];
}
