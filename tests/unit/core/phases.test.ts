import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { corrigeBarrier } from "@/domain/corrige-gate";
import { MINUTE_MS, teamDeadline, teamPhase } from "@/domain/phases";

const SEEDED = { seed: 20_270_102 };
const at = (minutes: number) => new Date(minutes * MINUTE_MS);
const minutes = fc.integer({ min: 0, max: 400 });
const allowance = fc.record({
  extraMinutes: fc.integer({ min: 0, max: 60 }),
  personalEndsAt: fc.option(minutes.map(at)),
});
const clock = { opensAt: at(60), endsAt: at(150), pausedAt: null };

describe("a team's clock", () => {
  test("is waiting until it opens, and closed from the deadline itself", () => {
    const phases = [59.99, 60, 149.99, 150].map((now) => teamPhase(clock, [], at(now)));
    expect(phases).toEqual(["waiting", "open", "open", "closed"]);
    expect(teamPhase({ opensAt: null, endsAt: null, pausedAt: null }, [], at(999))).toBe("waiting");
  });

  test("ends with its latest member, and never before the class", () => {
    fc.assert(
      fc.property(fc.array(allowance, { minLength: 1, maxLength: 3 }), minutes, (members, now) => {
        const alone = members.map((member) => +teamDeadline(clock, [member], at(now))!);
        expect(+teamDeadline(clock, members, at(now))!).toBe(Math.max(...alone));
        expect(Math.min(...alone)).toBeGreaterThanOrEqual(+clock.endsAt);
      }),
      SEEDED,
    );
  });

  test("keeps the same time left however long it is paused", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 60, max: 149 }),
        minutes,
        minutes,
        (pause, length, extraMinutes) => {
          const paused = { ...clock, pausedAt: at(pause) };
          const members = [{ extraMinutes, personalEndsAt: null }];
          const now = at(pause + length);
          expect(teamPhase(paused, members, now)).toBe("paused");
          expect(+teamDeadline(paused, members, now)! - +now).toBe(
            (150 - pause + extraMinutes) * MINUTE_MS,
          );
        },
      ),
      SEEDED,
    );
  });
});

test("of the gate's 64 cases, three let a student in", () => {
  const names = [
    "restitutionHeld",
    "unlocked",
    "timeRunning",
    "sitsItElsewhere",
    "present",
    "absenceExcused",
  ];
  const admitted = Array.from({ length: 64 }, (_, bits) =>
    names.filter((_name, index) => bits & (1 << index)),
  ).filter((set) => {
    const facts = Object.fromEntries(names.map((name) => [name, set.includes(name)])) as never;
    return corrigeBarrier(facts, facts) === null;
  });
  expect(admitted).toEqual([
    ["restitutionHeld", "unlocked", "present"],
    ["restitutionHeld", "unlocked", "absenceExcused"],
    ["restitutionHeld", "unlocked", "present", "absenceExcused"],
  ]);
});
