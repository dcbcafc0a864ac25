import { MAX_RUBRIC_ENTRIES } from "@/domain/grading/limits";
import { FULL_MARK } from "@/domain/grading/rubric";
import { MAX_SHEET_MINUTES } from "./limits";
import type { SheetItem } from "./sheet";
import { withoutMarkup } from "./vocabulary";

const DURATION = String.raw`(?:(?<hours>\d{1,2}) ?h(?:eures?|ours?)?(?: ?(?<extra>\d{1,2})(?: ?min\w*)?)?|(?:\d+ ?(?:[-–]|à) ?)?(?<minutes>\d{1,3}) ?(?:min(?:ute)?s?|mn)\.?)(?![\p{L}\d])`;
const POINTS = String.raw`(?:(?:sur |/ ?)?(?<points>\d{1,3}(?:[.,]\d{1,2})?) ?(?:pts?|points?|marks?)\.?(?!\p{L}))`;
const LEAD = String.raw`(?:(?:[~≈⏱⏰]\ufe0f?|environ|env\.|durée[^:]{0,15}:|barème ?:) ?)*`;
/** Set apart by a bracket or a dash, unlike the hours in « Livraison en 24 h ». */
const inTitle = (measure: string): RegExp =>
  new RegExp(
    String.raw`(?<=^|[([,;—–|·:/-] ?| (?=[⏱⏰]))[*_]*${LEAD}${measure}[*_]*(?= ?(?:$|[)\],;—–|·/-]))`,
    "iu",
  );
const TITLE_DURATION = inTitle(DURATION);
const TITLE_POINTS = inTitle(POINTS);
const STATED_DURATION = new RegExp(
  String.raw`^[^\p{L}\n]*(?:durée|duration|temps (?:estimé|conseillé|imparti))(?:[^:\n]{0,20}:)? *${LEAD}${DURATION}`,
  "imu",
);
const STATED_POINTS = new RegExp(String.raw`[([](?:[\p{L} ]{1,30},)? ?${POINTS} ?[)\]]`, "iu");

const plainSpaces = (text: string): string => text.replace(/[^\S\n]+/g, " ");

function minutesOf(match: RegExpExecArray | null): number | undefined {
  const { hours = 0, extra = 0, minutes = 0 } = match?.groups ?? {};
  const total = Number(hours) * 60 + Number(extra) + Number(minutes);
  return total > 0 && total <= MAX_SHEET_MINUTES ? total : undefined;
}

function pointsOf(match: RegExpExecArray | null): number | undefined {
  return Number(match?.groups?.points?.replace(",", ".")) || undefined;
}

/** Splits « Tri (25 min, 8 pts) » into its title and its figures. */
export function measuresOf(heading: string): { title: string; minutes?: number; points?: number } {
  const text = plainSpaces(heading);
  const minutes = minutesOf(TITLE_DURATION.exec(text));
  const points = pointsOf(TITLE_POINTS.exec(text));
  if (!minutes && !points) return { title: heading };
  const title = (minutes ? text.replace(TITLE_DURATION, "") : text)
    .replace(TITLE_POINTS, "")
    .replace(/ ?[*_]*[([][ ,;—–|·/-]*[)\]][*_]*/g, "")
    .replace(/(?<=[([])[ ,;—–|·/-]+|[ ,;:—–|·/-]+(?=[)\]]|$)|^ ?: /g, "")
    .trim();
  return { title, minutes, points };
}

/** From a line such as « **Durée :** 1 h 30 ». */
export function statedMinutes(markdown: string): number | undefined {
  return minutesOf(STATED_DURATION.exec(plainSpaces(withoutMarkup(markdown.slice(0, 2000)))));
}

const DEFAULT_ITEMS = [
  { label: "La réponse est juste et complète", weight: 12 },
  { label: "Le raisonnement est justifié", weight: 6 },
  { label: "La rédaction est claire", weight: 2 },
];

/** One item for each line that announces points, in proportion, so that they add up to 20. */
export function rubricItemsOf(statement: string[]): SheetItem[] {
  const announced = statement.flatMap((line) => {
    const weight = /\d/.test(line) && pointsOf(STATED_POINTS.exec(plainSpaces(line)));
    if (!weight) return [];
    const label = plainSpaces(withoutMarkup(line))
      .replace(STATED_POINTS, "")
      .replace(/^[\s>#-]+/, "");
    return [{ label: plainSpaces(label).trim().slice(0, 200) || line.trim(), weight }];
  });
  const weighed =
    announced.length > 1 && announced.length <= MAX_RUBRIC_ENTRIES ? announced : DEFAULT_ITEMS;
  const total = weighed.reduce((sum, { weight }) => sum + weight, 0);
  let weightSoFar = 0;
  let pointsSoFar = 0;
  return weighed.map(({ label, weight }) => {
    weightSoFar += weight;
    const points = Math.round((FULL_MARK * weightSoFar) / total) - pointsSoFar;
    pointsSoFar += points;
    return { label, points };
  });
}
