import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodeText } from "@/server/decode-text";

const FIRST =
  "Hélène Éloïse Noé Anh Inès Zoé François Jérôme Maëlle Tom Anaïs Loïc Benoît Agnès".split(" ");
const LAST = "Lecœur D’Arc Nguyen Roy Lefèvre Müller Gonçalves Côté Muñoz Lemaître Lévêque".split(
  " ",
);

test.each(["windows-1252", "utf-8", "utf-16"])(
  "a list of any length keeps its accents in %s",
  (encoding) => {
    const rows = fc.array(fc.tuple(fc.constantFrom(...FIRST), fc.constantFrom(...LAST)), {
      minLength: 1,
      maxLength: 6,
    });
    fc.assert(
      fc.property(
        fc.constantFrom("Prénom;Nom;Courriel", "first;last;email"),
        rows,
        (header, people) => {
          const text = [
            header,
            ...people.map((name, n) => `${name.join(";")};e${n}@example.org`),
          ].join("\r\n");
          expect(decodeText(iconv.encode(text, encoding))).toBe(text);
        },
      ),
      { seed: 1252, numRuns: 1000 },
    );
  },
);

test.each(["windows-1252", "utf-8"])("a first accent far into a %s file is read", (encoding) => {
  const text = `${"Tom;Roy;tom@example.org\n".repeat(20_000)}Hélène;Lefèvre;helene@example.org\n`;
  expect(decodeText(iconv.encode(text, encoding)).slice(-40)).toBe(text.slice(-40));
});
