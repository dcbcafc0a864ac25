import { DateTime, IANAZone } from "luxon";
import { Refusal } from "./refusal";
import { formatDate } from "./time";

const INPUT_FORMAT = "yyyy-MM-dd'T'HH:mm";

/** The value of a `datetime-local` field. */
export function toLocalInput(instant: Date, timeZone: string): string {
  return DateTime.fromJSDate(instant, { zone: timeZone }).toFormat(INPUT_FORMAT);
}

/** A time that a change of the clocks skips or repeats is refused rather than guessed. */
export function fromLocalInput(typed: string, timeZone: string): Date {
  if (!IANAZone.isValidZone(timeZone))
    throw new Refusal("invalid", "Ce fuseau horaire est inconnu.");
  const time = DateTime.fromFormat(typed, INPUT_FORMAT, { zone: timeZone });
  if (!time.isValid) throw new Refusal("invalid", "Cette date n’est pas valide.");
  const clock = typed.slice(-5).replace(":", "\u00a0h\u00a0");
  const when = `Le ${formatDate(time.toJSDate(), timeZone)}, ${clock}`;
  if (time.toFormat(INPUT_FORMAT) !== typed) {
    throw new Refusal(
      "invalid",
      `${when} n’existe pas (${timeZone}) : on passe à l’heure d’été. Choisissez une autre heure.`,
    );
  }
  if (time.getPossibleOffsets().length > 1) {
    throw new Refusal(
      "invalid",
      `${when} a lieu deux fois (${timeZone}) : on passe à l’heure d’hiver. Choisissez une autre heure.`,
    );
  }
  return time.toJSDate();
}
