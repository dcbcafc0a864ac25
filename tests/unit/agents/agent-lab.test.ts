import { describe, expect, test } from "vitest";
import { AGENT_LIMITS } from "@/domain/agents/limits";
import type { Model } from "@/domain/agents/model";
import { simulatedModel } from "@/domain/agents/simulated/simulated-model";
import { AgentLab } from "@/server/agents/agent-lab";

function setUp(model: Model = simulatedModel) {
  const lab = new AgentLab(model);
  const agent = (name: string, subAgents: number[] = [], instruction = "") =>
    lab.buildAgent({ name, description: "", instruction, subAgents });
  return { lab, agent };
}

function transfersOnceTo(target: string): Model {
  return {
    name: "scripted",
    simulated: true,
    reply: ({ turn }) => ({
      durationMs: 1,
      text: "…",
      transferTo: turn.earlier[0] ? undefined : target,
    }),
  };
}

describe("a tree", () => {
  test("refuses a repeated name at any depth, and keeps its agents free", () => {
    const { agent } = setUp();
    const branch = agent("b", [agent("a")]);
    expect(() => agent("a", [branch])).toThrow(/«\sa\s» apparaît deux fois/);
    expect(() => agent("c", [branch, branch])).toThrow(/deux fois/);
    expect(() => agent("c", [branch])).not.toThrow();
  });

  test("refuses a second parent", () => {
    const { agent } = setUp();
    const child = agent("enfant");
    agent("premier", [child]);
    expect(() => agent("second", [child])).toThrow(/déjà un parent \(«\spremier\s»\)/);
  });

  test.each([
    ["user", /réservé/],
    ["mon agent", /pas un nom d’agent valide/],
    ["x".repeat(AGENT_LIMITS.nameLength + 1), /tient en/],
  ])("refuses the name %s", (name, message) => {
    expect(() => setUp().agent(name)).toThrow(message);
  });
});

describe("a transfer", () => {
  function play(target: string) {
    const { lab, agent } = setUp(transfersOnceTo(target));
    const root = agent("racine", [agent("enfant", [agent("petit")]), agent("pair")]);
    return { lab, turn: lab.turn(lab.openConversation(root), { message: "Bonjour" }) };
  }

  test("is offered sub-agents, parent and peers, and sends the whole prompt again", async () => {
    const { lab, turn } = play("enfant");
    expect(await turn).toEqual({
      text: "…",
      toolCalls: ["transfer_to_agent"],
      agentHands: ["racine", "enfant"],
      handoffs: [["racine", "enfant"]],
      finalAgent: "enfant",
    });
    const [first, second] = (await lab.trace()).conversations[0]?.turns[0]?.calls ?? [];
    expect(first?.offered).toEqual(["enfant", "pair"]);
    expect(second?.offered).toEqual(["petit", "racine", "pair"]);
    expect(second?.prompt.reused).toBe(0);
    expect(await lab.history(0)).toEqual([
      { author: "user", text: "Bonjour" },
      { author: "racine", text: "…", toolCall: "transfer_to_agent" },
      { author: "racine", transferTo: "enfant" },
      { author: "enfant", text: "…" },
    ]);
  });

  test.each(["petit", "racine", "inventé"])("to %s is refused", async (target) => {
    await expect(play(target).turn).rejects.toThrow(/pas une de ses cibles.*enfant, pair/);
  });

  test("that loops ends the turn, not the conversation", async () => {
    const { lab, agent } = setUp();
    const pong = agent("pong", [], "Transfère toujours à ping.");
    const id = lab.openConversation(agent("ping", [pong], "Passe la main à pong."));
    await expect(lab.turn(id, { message: "Jouez" })).rejects.toThrow(/Boucle de transferts/);
    expect((await lab.turn(id, { message: "Ne transfère pas." })).handoffs).toEqual([]);
  });
});

test("an agent that keeps the hand reuses its previous prompt", async () => {
  const { lab, agent } = setUp();
  const id = lab.openConversation(agent("seul", [], "Réponds au format {verdict}."));
  await Promise.all([lab.turn(id, { message: "Un" }), lab.turn(id, { message: "Deux" })]);
  const turns = (await lab.trace()).conversations[0]?.turns ?? [];
  const [first, second] = turns.map(({ calls }) => calls[0]?.prompt);
  expect(first?.size).toBeGreaterThan(0);
  expect(second?.reused).toBe(first?.size);
});

test("a turn past its time fails", async () => {
  const { lab, agent } = setUp();
  const turn = lab.turn(lab.openConversation(agent("a")), { message: "x", timeoutSeconds: 0.01 });
  await expect(turn).rejects.toThrow(/Délai dépassé.*0,01\ss/);
});

test("each limit of a run is refused by name", async () => {
  const { lab, agent } = setUp();
  const repeat = async (act: () => unknown) => {
    for (let count = 0; count < 200; count++) await act();
  };
  const say = (message: string) => lab.turn(0, { message });
  await expect(repeat(() => agent("a"))).rejects.toThrow(`${AGENT_LIMITS.agents} agents`);
  await expect(repeat(() => lab.openConversation(0))).rejects.toThrow("10 conversations");
  await expect(say("x".repeat(AGENT_LIMITS.textLength + 1))).rejects.toThrow("dépasse 4000");
  await expect(repeat(() => lab.history(0))).rejects.toThrow("100 lectures");
  await expect(repeat(() => say("x"))).rejects.toThrow("30 tours");
});

test("model calls are limited across turns", async () => {
  const { lab, agent } = setUp();
  const root = agent("ping", [agent("pong", [], "Transfère à ping.")], "Transfère à pong.");
  const turns = Array.from({ length: 6 }, () =>
    lab.turn(lab.openConversation(root), { message: "x" }),
  );
  await Promise.allSettled(turns);
  await expect(turns[5]).rejects.toThrow(`${AGENT_LIMITS.modelCalls} appels au modèle`);
});
