import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { gradeAnswer } from "@/server/checks/grade-answer";
import { ANSWERS, PRELUDE } from "./answers";

describe.each(Object.entries(ANSWERS))("%s", (exerciseId, cases) => {
  test.each(cases)("an answer that %s", async (_, source, scores) => {
    const { full } = await gradeAnswer("handoff", exerciseId, PRELUDE + source);
    expect(full.status).toBe("graded");
    expect(full.criteria.map(({ score }) => score)).toEqual(scores);
  });

  test("the solution passes every check, and the starter none", async () => {
    const outcomes = async (file: string) => {
      const source = fs.readFileSync(`content/handoff/${exerciseId}/${file}`, "utf8");
      const { full } = await gradeAnswer("handoff", exerciseId, source);
      return new Set(full.checks.map(({ passed }) => passed));
    };
    expect(await outcomes("private/solution.ts")).toEqual(new Set([true]));
    expect(await outcomes("starter.ts")).toEqual(new Set([false]));
  });
});

test("a fault of the tree is reported in French, on its line", async () => {
  const source = `${PRELUDE}const a = agent("a", ""); agent("b", "", [a]);
    export const chaine = () => buildAgent({ name: "c", description: "", instruction: "", subAgents: [a] });`;
  const { visible } = await gradeAnswer("handoff", "chaine", source);
  expect(visible.scenarios[0]?.problems).toMatchObject([
    { message: expect.stringContaining("a déjà un parent"), line: source.split("\n").length },
  ]);
});

test("an endless conversation is stopped with a message", async () => {
  const source = `${PRELUDE}export async function chaine() {
    const c = new ConversationRunner(tree());
    for (;;) await c.turn(WRITE).catch(() => {});
  }`;
  const { full, needsReview } = await gradeAnswer("handoff", "chaine", source);
  expect(needsReview).toBe(false);
  expect(full.scenarios[0]?.problems[0]?.message).toContain("30 tours au plus");
});
