import type { PersonName } from "@/domain/accounts";
import { plainWords } from "./cells";

export function isInCapitals(text: string): boolean {
  return /\p{Lu}.*\p{Lu}/u.test(text) && text === text.toUpperCase();
}

/** A comma or capitals mark the last name; failing that, the first name is one word. */
export function splitName(written: string, lastFirst: boolean): PersonName {
  const fullName = written.replace(/^(?:M\.|Mme|Mlle|Mr\.?|Monsieur|Madame) | \(.*\)$/g, "");
  const comma = fullName.indexOf(",");
  if (comma >= 0) {
    return {
      lastName: fullName.slice(0, comma).trim(),
      firstName: fullName.slice(comma + 1).trim(),
    };
  }
  const words = fullName.split(" ");
  if (words.length === 1) return { firstName: "", lastName: fullName };

  const isLastName = (word: string): boolean => isInCapitals(word) || word === word.toLowerCase();
  const given = words.filter((word) => !isLastName(word));
  if (words.some(isInCapitals) && given.length > 0) {
    return { firstName: given.join(" "), lastName: words.filter(isLastName).join(" ") };
  }
  const firstName = (lastFirst ? words.pop() : words.shift()) ?? "";
  return { firstName, lastName: words.join(" ") };
}

/** Addresses mostly start with the first name, which tells « Roy Léa » from « Léa Roy ». */
export function putsLastNameFirst(rows: string[][], name: number, email: number): boolean {
  const people = rows.filter((row) => row[name]?.includes(" ") && row[email]);
  const telling = people.filter((row) =>
    plainWords(row[email]!.split("@")[0]!).startsWith(
      `${plainWords(row[name]!.split(" ").at(-1)!)} `,
    ),
  );
  return telling.length * 2 > people.length;
}

/** Signs, and an accented capital inside a word. */
const FOREIGN_TO_NAMES = /[\ufffd‚ƒ„…†‡ˆ‰‹•™©®¨¯§]|\p{Ll}[^\P{Lu}A-Z]/u;

/** « LÃ©vy », or « Hélčne » where the address, unlike that of « Kovač », does not spell the name. */
export function looksGarbled(name: string, email: string): boolean {
  const isSuspect = (word: string): boolean =>
    /[čďŕ]|é.*ę/.test(word) && (word.includes("é") || !email.includes(plainWords(word)));
  return FOREIGN_TO_NAMES.test(name) || name.split(/[ -]/).some(isSuspect);
}
