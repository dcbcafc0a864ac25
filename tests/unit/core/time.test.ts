import fc from "fast-check";
import { expect, test } from "vitest";
import { fromLocalInput, toLocalInput } from "@/domain/local-time";
import { formatCountdown, formatDateTime } from "@/domain/time";

const plain = (text: string) => text.replaceAll("\u00a0", " ");

test("a time that the clocks skip or repeat is refused with the reason", () => {
  expect(() => fromLocalInput("2027-03-28T02:30", "Europe/Paris")).toThrow(/n’existe pas/);
  expect(() => fromLocalInput("2027-10-31T02:30", "Europe/Paris")).toThrow(/deux fois/);
  expect(fromLocalInput("2027-03-28T03:00", "Europe/Paris").toISOString()).toBe(
    "2027-03-28T01:00:00.000Z",
  );
  expect(fromLocalInput("2027-03-28T02:30", "America/Montreal").toISOString()).toBe(
    "2027-03-28T06:30:00.000Z",
  );
});

test("an impossible date and an unknown zone are named", () => {
  expect(() => fromLocalInput("2027-02-30T10:00", "Europe/Paris")).toThrow(/date n’est pas valide/);
  expect(() => fromLocalInput("2027-02-03T10:00", "Europe/Lutece")).toThrow(/fuseau/);
});

test("an instant comes back from its form field, unless the field is ambiguous", () => {
  const zones = fc.constantFrom(
    "Europe/Paris",
    "America/Montreal",
    "Indian/Reunion",
    "Australia/Lord_Howe",
  );
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 525_600 }), zones, (minute, zone) => {
      const instant = new Date(Date.UTC(2027, 0, 1, 0, minute));
      let back: Date | string;
      try {
        back = fromLocalInput(toLocalInput(instant, zone), zone);
      } catch (error) {
        back = String(error);
      }
      expect(back).toEqual(typeof back === "string" ? expect.stringMatching(/deux fois/) : instant);
    }),
    { seed: 7 },
  );
});

test("times read as French, in the session's zone", () => {
  expect(plain(formatDateTime(Date.UTC(2027, 6, 1, 7, 5), "Europe/Paris"))).toBe(
    "1er juillet 2027 à 9 h 05",
  );
  expect([-5, 1, 249_000, 5_345_000].map(formatCountdown)).toEqual([
    "0:00",
    "0:01",
    "4:09",
    "1:29:05",
  ]);
});
