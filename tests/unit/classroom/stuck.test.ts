import { expect, test } from "vitest";
import { afterRun, byUrgency, FRUITLESS_RUNS, IDLE_MINUTES, stuckOf } from "@/domain/board/stuck";
import type { Tile } from "@/domain/board/tile";
import { MINUTE_MS } from "@/domain/phases";

const NOW = 60 * MINUTE_MS;
const ago = (minutes: number) => NOW - minutes * MINUTE_MS;
const offline = { members: [{ name: "Alice", online: false }] };
const absent = { ...offline, editedAt: null, progress: { code: { filled: 0, handedIn: false } } };
const done = { progress: { code: { filled: 100, handedIn: true } } };
const runs = (fruitless: number) => ({
  progress: { code: { filled: 100, handedIn: false, run: { passed: 1, total: 5, fruitless } } },
});

const tile = (teamId: string, changes: Partial<Tile> = {}): Tile => ({
  teamId,
  members: [{ name: "Alice", online: true }],
  phase: "open",
  exerciseId: "code",
  ...runs(0),
  editedAt: NOW,
  workingSince: 0,
  handRaisedAt: null,
  ...changes,
});

test.each<[string, Partial<Tile>, string | undefined]>([
  ["thinking", { editedAt: ago(IDLE_MINUTES - 0.1) }, undefined],
  ["silent", { editedAt: ago(IDLE_MINUTES) }, "idle"],
  ["before a blank page", { editedAt: null }, "idle"],
  ["back from a pause", { editedAt: ago(30), workingSince: ago(1) }, undefined],
  ["paused", { editedAt: ago(30), phase: "paused" }, undefined],
  ["finished", { editedAt: ago(30), ...done }, undefined],
  ["reloading", offline, undefined],
  ["gone", { ...offline, editedAt: ago(3) }, "offline"],
  ["absent", absent, undefined],
  ["gone since being paired", { ...offline, editedAt: null }, "offline"],
  ["trying", runs(FRUITLESS_RUNS - 1), undefined],
  ["going round in circles", runs(FRUITLESS_RUNS), "fruitless"],
  ["on to another exercise", { ...runs(9), exerciseId: "autre" }, undefined],
])("%s", (_, changes, reason) => {
  expect(stuckOf(tile("t", changes), NOW)?.reason).toBe(reason);
});

test("hands come first, in the order they went up, then the longest stuck", () => {
  const tiles = [
    tile("first hand", { handRaisedAt: ago(2) }),
    tile("second hand", { handRaisedAt: ago(1), editedAt: ago(40) }),
    tile("failing", runs(5)),
    tile("long silent", { editedAt: ago(20) }),
    tile("silent", { editedAt: ago(9) }),
    tile("gone", { ...offline, editedAt: ago(30) }),
    tile("working"),
    tile("finished", done),
    tile("absent", absent),
  ];
  expect(byUrgency(tiles.toReversed(), NOW)).toEqual(tiles);
});

test("only a new best, or passing everything, is progress", () => {
  let last: ReturnType<typeof afterRun> | null = null;
  const counts = [0, 2, 1, 2, 3, 5, 4, 5].map(
    (passed) => (last = afterRun(last, { passed, total: 5 })).fruitless,
  );
  expect(counts).toEqual([1, 0, 1, 2, 0, 0, 1, 0]);
});
