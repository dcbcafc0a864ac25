import { plainWords } from "@/domain/rosters/cells";

/** Safe on every system, in an archive and in a header, whatever was typed. */
export function fileName(words: string, extension: string): string {
  return `${plainWords(words).replaceAll(" ", "-").slice(0, 120)}.${extension}`;
}
