import fs from "node:fs";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import type { Actor } from "@/domain/accounts";
import { modelSettingsInput } from "@/domain/agents/model-settings";
import { DRAFT_TOO_LARGE, MAX_DRAFT_LENGTH } from "@/domain/drafts/limits";
import { gradeAnswer } from "@/server/checks/grade-answer";
import { db } from "@/server/db/client";
import { readLesson } from "@/server/lessons/read-lesson";
import { cellInput, runCell } from "@/server/lessons/run-cell";
import { MAX_REPLY_LENGTH, MAX_REPLY_TOKENS } from "@/server/models/ask-endpoint";
import { readModelSettings } from "@/server/models/read-model-settings";
import { removeModel } from "@/server/models/remove-model";
import { saveModel } from "@/server/models/save-model";
import { tryModel } from "@/server/models/try-model";
import { makeClass, type TestClass } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { completion, send, startMockModel } from "../../support/mock-model";
import { PRELUDE } from "../../unit/agents/answers";

const KEY = "cle-de-test-1234";
let mock: Awaited<ReturnType<typeof startMockModel>>;
let world: TestClass;

const save = (changes = {}) =>
  saveModel(
    world.admin,
    modelSettingsInput.parse({
      baseUrl: mock.baseUrl,
      model: "maquette",
      apiKey: KEY,
      callsPerStudent: 50,
      callsPerSession: 100,
      ...changes,
    }),
  );

const TURN = `const c = new ConversationRunner(tree());
  console.log((await c.turn(WRITE, { timeoutSeconds: 20 })).agentHands.join());`;

const run = (code = TURN, actor: Actor = world.students[0]!, simulated = false) =>
  runCell(actor, { sessionId: world.sessionId, source: PRELUDE + code, simulated });

useFreshDatabase();
beforeEach(async () => {
  mock = await startMockModel();
  world = await makeClass({ moduleId: "handoff" });
  await save();
});
afterEach(() => mock.stop());

test("the real model decides, once for each call, from ADK's prompt", async () => {
  const result = await run();
  expect(result.console[0]?.text).toBe("coder,verificateur");
  expect(result).toMatchObject({ callsLeft: 48, trace: { model: { simulated: false } } });
  expect(mock.received).toMatchObject([
    {
      path: "/v1/chat/completions",
      authorization: `Bearer ${KEY}`,
      body: {
        model: "maquette",
        messages: [
          { role: "system", content: expect.stringContaining("Écrit du code.") },
          { role: "user" },
        ],
        tools: [
          { function: { parameters: { properties: { agentName: { enum: ["verificateur"] } } } } },
        ],
      },
    },
    {
      body: {
        tools: [{ function: { parameters: { properties: { agentName: { enum: ["coder"] } } } } }],
      },
    },
  ]);
  expect((await run(TURN, world.students[0], true)).console[0]?.text).toBe("coder");
});

test("an agent that gets the hand back sees its own call, then its result", async () => {
  const replies = ['{"agentName":"verificateur"}', '{"agentName":"coder"}'];
  mock.respond = (_, response) => send(response, 200, completion("Voilà.", replies.shift()));
  expect((await run()).console[0]?.text).toBe("coder,verificateur,coder");
  expect(mock.received[2]?.body.messages.slice(2, 4)).toMatchObject([
    { role: "assistant", tool_calls: [{ id: "call00001" }] },
    { role: "tool", tool_call_id: "call00001" },
  ]);
});

test("each failure of the service ends in its own message, without the key", async () => {
  const cases: [number, unknown, RegExp][] = [
    [429, { error: { message: "Rate limit" } }, /trop de demandes/],
    [401, { error: { message: `Incorrect API key: ${KEY}` } }, /refuse la clé/],
    [404, {}, /ne connaît pas ce modèle/],
    [502, "Bad gateway", /erreur \(502\)/],
    [200, completion(" "), /réponse vide/],
    [200, { choices: [] }, /réponse vide/],
    [200, { error: { message: KEY } }, /illisible/],
    [200, completion(null, "{"), /illisible/],
    [200, completion(null, '{"agentName":"chef"}'), /chef.*pas une de ses cibles/],
  ];
  for (const [status, body, message] of cases) {
    mock.respond = (_, response) => send(response, status, body);
    const result = await run();
    expect(result.problems[0]?.message).toMatch(message);
    expect(JSON.stringify(result)).not.toContain(KEY);
  }
  expect(mock.received).toHaveLength(cases.length);
  mock.respond = (_, response) => response.destroy();
  expect((await run()).problems[0]?.message).toMatch(/injoignable/);
});

test("a reply that stalls times out, and holds back only its own student", async () => {
  const arrived = new Promise((resolve) => {
    mock.respond = (_, response) =>
      resolve(response.writeHead(200, { "content-type": "application/json" }).write("{"));
  });
  const slow = run(TURN.replace("20", "1.2"));
  await arrived;
  await expect(run()).rejects.toMatchObject({ code: "too_many" });
  expect((await run(TURN, world.students[1], true)).problems).toEqual([]);
  expect((await slow).problems[0]?.message).toMatch(/Délai dépassé.*1,2\ss/);
});

test("a turn, and a whole cell, wait five minutes at most", async () => {
  let [now, secondsPerCall] = [0, 301];
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  mock.respond = (_, response) => {
    now += secondsPerCall * 1000;
    send(response, 200, completion("Voilà."));
  };
  const endless = `const c = new ConversationRunner(tree());
    for (;;) await c.turn(WRITE, { timeoutSeconds: Infinity });`;
  expect((await run(endless)).problems[0]?.message).toMatch(/Délai dépassé.*300\ss/);
  secondsPerCall = 200;
  expect((await run(endless)).problems[0]?.message).toMatch(/depuis plus de 300\ss/);
  expect(mock.received).toHaveLength(3);
});

test("a reply is asked to be short, and cut when it is not", async () => {
  mock.respond = (_, response) => send(response, 200, completion("x".repeat(3 * MAX_REPLY_LENGTH)));
  const turn = (await run()).trace?.conversations[0]?.turns[0];
  expect(turn?.result?.text).toHaveLength(MAX_REPLY_LENGTH);
  expect(mock.received).toMatchObject([{ body: { max_completion_tokens: MAX_REPLY_TOKENS } }]);
});

test("the longest cell runs, and one more character is refused", async () => {
  const cell = (length: number) => ({
    sessionId: world.sessionId,
    source: "console.log(1); //".padEnd(length, "x"),
    simulated: true,
  });
  const longest = await runCell(world.students[0]!, cellInput.parse(cell(MAX_DRAFT_LENGTH)));
  expect(longest).toMatchObject({ console: [{ text: "1" }], problems: [] });
  expect(cellInput.safeParse(cell(MAX_DRAFT_LENGTH + 1)).error?.issues).toMatchObject([
    { message: DRAFT_TOO_LARGE },
  ]);
});

test("both budgets hold, even for runs made at once", async () => {
  await save({ callsPerStudent: 3, callsPerSession: 6 });
  await run();
  expect((await run()).problems[0]?.message).toMatch(/Votre budget/);
  const others = await Promise.all([run(TURN, world.students[1]), run(TURN, world.instructor)]);
  expect(others.flatMap(({ problems }) => problems)).toMatchObject([
    { message: expect.stringContaining("de la séance est épuisé") },
  ]);
  expect(mock.received).toHaveLength(6);
  expect((await readLesson(world.students[1]!, world.sessionId))?.realModel?.callsLeft).toBe(0);
});

test("marks never come from the real model", async () => {
  const source = fs.readFileSync("content/handoff/detecteur/private/solution.ts", "utf8");
  const { full } = await gradeAnswer("handoff", "detecteur", source);
  expect(full.criteria.map(({ score }) => score)).toEqual([10, 8]);
  expect(mock.received).toEqual([]);
});

test("the key is kept for the same server, never read back, and never sent to another", async () => {
  await save({ apiKey: "", baseUrl: `${mock.baseUrl}/chat/completions/` });
  await tryModel(world.admin);
  expect(mock.received).toMatchObject([
    { path: "/v1/chat/completions", authorization: `Bearer ${KEY}` },
  ]);
  const shown = [await readModelSettings(world.admin), await db().auditEvent.findMany()];
  expect(JSON.stringify(shown)).not.toContain(KEY);

  const other = await startMockModel();
  other.respond = (_, response) => send(response, 200, completion("Bonjour."));
  await save({ apiKey: "", baseUrl: other.baseUrl });
  await expect(tryModel(world.admin)).rejects.toThrow(/sans passer la main/);
  expect(other.received[0]?.authorization).not.toContain(KEY);
  other.stop();

  await removeModel(world.admin);
  expect((await run()).trace?.model).toEqual({ name: "modèle simulé", simulated: true });
});

test.each(["ftp://modele.invalid", "https://moi:secret@modele.invalid", "modele"])(
  "the address %s is refused",
  (baseUrl) => {
    expect(modelSettingsInput.shape.baseUrl.safeParse(baseUrl).success).toBe(false);
  },
);

test("the lesson is closed to students until the session starts", async () => {
  world = await makeClass({ moduleId: "handoff", stage: "waiting" });
  expect(await readLesson(world.students[0]!, world.sessionId)).toBeNull();
  await expect(run()).rejects.toThrow("pas commencé");
  expect((await readLesson(world.instructor, world.sessionId))?.steps).toHaveLength(5);
});
