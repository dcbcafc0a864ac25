import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { CopyApi } from "@/components/desk/copy-api";
import { DeskStore } from "@/components/desk/desk-store";
import { isUnsaved } from "@/components/desk/sheet";
import { emptyMarks, partMarksOf, withItem } from "@/domain/grading/edit-marks";
import { mergeMarks } from "@/domain/grading/merge-marks";
import { copyScoring, IDEAS, rubric, SEED } from "./examples";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const LAG_MS = 150;
const lag = () => new Promise((resolve) => setTimeout(resolve, LAG_MS));

/** One copy behind a slow link, merging saves as the server does. */
function slowServer() {
  const server = { marks: emptyMarks(), down: false };
  const counted = copyScoring(5, 4);
  const copy = () => ({
    teamId: "t",
    members: [],
    marks: server.marks,
    counted,
    gradedId: null,
    versions: [],
  });
  const api: CopyApi = {
    read: async () => {
      const data = copy();
      await lag();
      return { ok: true, data };
    },
    save: async (_, { base, marks }) => {
      await lag();
      if (server.down) return { ok: false, code: "failed", message: "Pas de réponse" };
      const merged = mergeMarks(base, marks, server.marks);
      if (!merged.conflict) server.marks = merged.marks;
      const data = {
        rubric,
        counted,
        marks: server.marks,
        conflictWith: merged.conflict ? "Inès" : undefined,
      };
      await lag();
      return { ok: true, data };
    },
  };
  const open = () => {
    const store = new DeskStore({ rubric, queue: [], first: copy() }, api);
    const tick = (partId: string, itemId: string, on = true) =>
      store.edit("t", (marks) => withItem(marks, partId, itemId, on));
    return { store, tick, sheet: () => store.state().sheets.get("t")! };
  };
  return { server, open };
}

test("whatever the timing of ticks, saves and reads, one grader's last state is what is stored", async () => {
  const step = fc.record({
    item: fc.constantFrom(...IDEAS.slice(0, 3)),
    on: fc.boolean(),
    read: fc.boolean(),
    wait: fc.nat(800),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
      const { server, open } = slowServer();
      const { store, tick, sheet } = open();
      for (const { item, on, read, wait } of steps) {
        tick("essay", item, on);
        if (read) void store.load("t");
        await vi.advanceTimersByTimeAsync(wait);
      }
      await vi.runAllTimersAsync();
      const wanted = IDEAS.filter((id) => steps.findLast(({ item }) => item === id)?.on);
      expect(partMarksOf(server.marks, "essay").ticked).toEqual(wanted);
      expect([sheet().conflict, isUnsaved(sheet())]).toEqual([undefined, false]);
    }),
    { ...SEED, numRuns: 100 },
  );
});

test.each([
  ["mine", ["e1"]],
  ["theirs", ["e0"]],
] as const)(
  "keeping %s settles the disputed part, and loses no other change",
  async (keep, ticked) => {
    const { server, open } = slowServer();
    const [first, second] = [open(), open()];
    first.tick("essay", "e0");
    await vi.runAllTimersAsync();
    second.tick("essay", "e1");
    second.tick("mixed", "comment");
    await vi.runAllTimersAsync();
    expect(second.sheet().conflict?.grader).toBe("Inès");
    expect(server.marks.parts.essay?.ticked).toEqual(["e0"]);

    void second.store.settle("t", keep);
    await vi.runAllTimersAsync();
    expect(server.marks.parts).toMatchObject({ essay: { ticked }, mixed: { ticked: ["comment"] } });
  },
);

test("a save that fails is said so, and tried again by itself", async () => {
  const { server, open } = slowServer();
  const { tick, sheet } = open();
  server.down = true;
  tick("essay", "e0");
  await vi.advanceTimersByTimeAsync(1000);
  expect(sheet().error).toBe("Pas de réponse");
  server.down = false;
  await vi.runAllTimersAsync();
  expect([sheet().error, server.marks.parts.essay?.ticked]).toEqual([undefined, ["e0"]]);
});
