import { formatPoints } from "./points";
import type { Hundredths } from "./rubric";
import type { Mark } from "./student-marks";

const NO_MARK = { absent: "Absent", to_grade: "À corriger", resubmitted: "À revoir" };

/** « 12,5 », or why there is no mark. */
export function formatMark(mark: Mark): string {
  return mark.points === null ? NO_MARK[mark.state] : formatPoints(mark.points);
}

/** « +1,5 » or « −2 » */
export function formatSigned(points: Hundredths): string {
  return (points > 0 ? "+" : "") + formatPoints(points);
}

/** « 12,5 / 20 » */
export function formatOutOf(points: Hundredths, max: Hundredths): string {
  return `${formatPoints(points)}\u00a0/\u00a0${formatPoints(max)}`;
}
