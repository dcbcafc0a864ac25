import fc from "fast-check";
import { expect, test } from "vitest";
import { csvForExcel, csvForMoodle } from "@/domain/exports/marks-csv";

test("typed text starts no formula, whichever separator the spreadsheet expects", () => {
  const typed = fc.string({ unit: fc.constantFrom(...'=+-@,;" a1'.split("")) });
  const property = fc.property(typed, typed, (first, second) => {
    for (const write of [csvForExcel, csvForMoodle]) {
      const pieces = write([[first, second]])
        .slice(1)
        .split(/[,;]/);
      expect(pieces.filter((piece) => /^[" ]*[=+\-@]/.test(piece))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});
