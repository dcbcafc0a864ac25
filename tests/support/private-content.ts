import fs from "node:fs";
import path from "node:path";

const CONTENT = path.join(import.meta.dirname, "../../content");
const WORDS_IN_A_PHRASE = 7;

/** Letters only, so that HTML, JSON and JavaScript escaping all come out the same. */
function wordsOf(text: string) {
  return (
    text
      .replaceAll(/\\+u([\da-f]{4})|\\+x([\da-f]{2})/gi, (_, long, short) =>
        String.fromCharCode(Number.parseInt(long ?? short, 16)),
      )
      .replaceAll(/\\+[nrt]|&#?\w+;|<\/?(strong|em|code|span)\b[^>]*>/g, " ")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

function* phrasesOf(text: string) {
  const words = wordsOf(text);
  for (let at = 0; at + WORDS_IN_A_PHRASE <= words.length; at++)
    yield words.slice(at, at + WORDS_IN_A_PHRASE).join(" ");
}

function privatePhrases() {
  const files = fs
    .readdirSync(CONTENT, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile());
  const read = (wanted: boolean) =>
    files
      .filter(
        (file) =>
          path.relative(CONTENT, file.parentPath).split(path.sep).includes("private") === wanted,
      )
      .map((file) => fs.readFileSync(path.join(file.parentPath, file.name), "utf8"));
  const phrases = new Set(read(true).flatMap((text) => [...phrasesOf(text)]));
  for (const text of read(false)) for (const phrase of phrasesOf(text)) phrases.delete(phrase);
  // French prose alone: a solution's keywords turn up in any library, and a rubric's keys in a form.
  return new Set(
    [...phrases].filter((phrase) => /[àâçéèêîôû]/.test(phrase) && !/\b(id|label)\b/.test(phrase)),
  );
}

const PRIVATE = privatePhrases();

/** The first few phrases of this text that stand in a `private/` folder of the content, and nowhere else in it. */
export function findPrivate(text: string) {
  return [...new Set([...phrasesOf(text)].filter((phrase) => PRIVATE.has(phrase)))].slice(0, 5);
}
