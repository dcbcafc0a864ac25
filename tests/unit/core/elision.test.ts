import { expect, test } from "vitest";
import { ofName } from "@/domain/elision";

test.each(["d’Alice", "d’Émile", "d’inès", "d’Yves", "de Yann", "de Bilal", "de Hamza"])(
  "writes « %s »",
  (phrase) => {
    expect(ofName(phrase.replace(/^(d’|de )/, ""))).toBe(phrase);
  },
);
