import { describe, expect, test, vi } from "vitest";
import { problemsOf } from "@/domain/reports/report";
import type { HostFunctions, Library } from "@/sandbox/checks";
import { MAX_SOURCE_CHARACTERS } from "@/sandbox/limits";
import { LoadedAnswer } from "@/sandbox/loaded-answer";
import { sandbox } from "./in-process";

const library: Library = ({ host }) => ({
  modules: { atelier: { ask: (value: unknown) => host("ask", value) } },
});

/** Calls the answer's `f`. */
async function play(source: string, host: HostFunctions = {}) {
  const answer = await LoadedAnswer.from(sandbox, library, source);
  const { scenario, value } = await answer.play({ id: "", title: "", host }, async (guest) => {
    const outcome = await guest.call("f");
    await guest.advance(10);
    return outcome;
  });
  return {
    value: value?.ok ? value.value : undefined,
    problems: problemsOf({ problems: answer.loading.problems, scenarios: [scenario] }),
    printed: [...answer.loading.console, ...scenario.console].map(({ text }) => text),
  };
}

const valueOf = async (expression: string) =>
  (await play(`export const f = async () => ${expression};`)).value;

describe("what an answer has", () => {
  test("virtual time, in which timers keep their order and can be cancelled", async () => {
    const { value } = await play(`export async function f() {
      const seen: unknown[] = [];
      const start = Date.now();
      clearTimeout(setTimeout(() => seen.push("cancelled"), 5).unref());
      setTimeout((word) => seen.push(word), 20, "first");
      setTimeout(() => seen.push("second"), 20);
      const interval = setInterval(() => seen.push("tick") > 4 && clearInterval(interval), 15);
      queueMicrotask(() => seen.push("micro"));
      await new Promise((done) => setTimeout(done, 3_600_000));
      return [seen, Date.now() - start, performance.now(), +new Date() - start];
    }`);
    expect(value).toEqual([
      ["micro", "tick", "first", "second", "tick"],
      3_600_000,
      3_600_000,
      3_600_000,
    ]);
  });

  test("UTC, whatever the host's time zone", async () => {
    vi.stubEnv("TZ", "Asia/Tokyo");
    expect(
      await valueOf("[new Date(2027, 5, 1).toISOString(), new Date().getTimezoneOffset()]"),
    ).toEqual(["2027-06-01T00:00:00.000Z", 0]);
    vi.unstubAllEnvs();
  });

  test("the same randomness at each run", async () => {
    const draw = () =>
      valueOf("[Math.random(), Math.random(), crypto.randomUUID()]") as Promise<unknown[]>;
    const first = await draw();
    expect(await draw()).toEqual(first);
    expect(first[0]).not.toBe(first[1]);
    expect(first[2]).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  });

  test("structuredClone, with cycles, maps and dates", async () => {
    const { value } = await play(`export function f() {
      const a: any = { map: new Map([[1, [2]]]), date: new Date(5) };
      a.self = a;
      const b = structuredClone(a);
      return [b !== a, b.self === b, b.map.get(1) !== a.map.get(1), b.map.get(1), +b.date];
    }`);
    expect(value).toEqual([true, true, true, [2], 5]);
  });

  test("a console with tables", async () => {
    const { printed } = await play(
      `console.log("%s = %d", "n", 2, { a: [1, "é"] }); export const f = () => console.table([{ ok: 12 }]);`,
    );
    expect(printed).toEqual(['n = 2 { a: [ 1, "é" ] }', "  | ok\n--+---\n0 | 12"]);
  });

  test("host functions that wait, or fail on the answer's line", async () => {
    const source = `import { ask } from "atelier";\nconst top = await ask(1);\nexport const f = async () => top + await ask(2);`;
    expect((await play(source, { ask: async (n: number) => n * 10 })).value).toBe(30);
    const failing = await play(source, {
      ask: async (n: number) => (n === 1 ? 0 : Promise.reject(new Error("non"))),
    });
    expect(failing.problems).toMatchObject([
      { kind: "error", line: 3, message: expect.stringContaining("non") },
    ]);
  });

  test("parameter properties that are set before the fields that read them", async () => {
    const { value } = await play(
      "class A { twice = this.n * 2; constructor(private n: number) {} }\nexport const f = () => new A(4).twice;",
    );
    expect(value).toBe(8);
  });

  test("namespaces: nested, merged, of types alone, or only quoted", async () => {
    const { value, problems } = await play(`
      export namespace Compte {
        const step = 2
        export let total = 0
        export const { a, b: [c = 3, ...d] } = { a: 1, b: [] as number[] };
        export interface Shape { n: number }
        export enum Mode { On = "on" }
        export function add() { return total += step; }
        export namespace Détail { export class Ligne { n = step; } }
      }namespace Compte.Autre.Chose { export const n = 7; }
      class Liste {}
      namespace Liste { export const vide = true; }
      namespace Types { export type T = 1; }
      const Types = "namespace Texte {"; // module de test {
      declare namespace Ailleurs { const x: number; }
      export function f() {
        Compte.total = 10;
        Compte.add();
        const { total, a, c, d, step, Mode, Détail, Autre } = Compte as any;
        return [total, a, c, d, typeof step, Mode.On, new Détail.Ligne().n, Autre.Chose.n, Liste.vide, Types];
      }`);
    expect(problems).toEqual([]);
    expect(value).toEqual([12, 1, 3, [], "undefined", "on", 2, 7, true, "namespace Texte {"]);
  });

  test("nothing of the host, even through a constructor", async () => {
    const names = ["process", "require", "fetch", "WebAssembly", "std", "os", "$modules"];
    const { value } = await play(`import { ask } from "atelier";
      export const f = () => ${JSON.stringify(names)}.map((name) => ask.constructor("return typeof " + name)());`);
    expect(value).toEqual(names.map(() => "undefined"));
  });

  test("nothing of another scenario or another answer", async () => {
    const source =
      "let n = 0; export const f = () => [++n, Object.prototype.left, (Object.prototype.left = 1)];";
    const answer = await LoadedAnswer.from(sandbox, library, source);
    for (let count = 0; count < 2; count++) {
      expect((await answer.play({ id: "", title: "" }, (guest) => guest.call("f"))).value).toEqual({
        ok: true,
        value: [1, null, 1],
      });
    }
    expect(await valueOf("typeof {}.left")).toBe("undefined");
  });
});

test.each([
  ["compile", 2, /Erreur de syntaxe/, "const a = 1;\nconst b = ;"],
  ["compile", 3, /Erreur de syntaxe/, "interface A {}\r\n\r\nlet x: = 2;"],
  ["compile", 2, /déclaré deux fois/, "let a;\nlet a;"],
  ["compile", 2, /guillemet typographique/, "\nconst a = “x”;"],
  ["compile", 2, /Python/, "# réponse\nimport asyncio\n\nasync def run(task):\n    pass"],
  ["compile", 1, /Markdown/, "```ts\nexport const f = () => 1;\n```"],
  ["compile", 2, /Import interdit.*node:fs/, '\nimport fs from "node:fs";'],
  ["compile", 1, /Import interdit.*lodash/, 'export * from "lodash";'],
  ["compile", 1, /n’exporte pas.*retry/, 'import { retry } from "atelier"; retry();'],
  ["compile", 2, /trop récente/, "function g() {\nusing a = null; }"],
  [
    "error",
    2,
    /Intl.*n’est pas disponible/,
    'export const f = () =>\nnew Intl.DateTimeFormat("fr");',
  ],
  ["compile", 2, /décorateurs/, "class A {\n@trace run() {} }"],
  [
    "error",
    4,
    /ici/,
    'namespace N\n{\nexport function g() {\nthrow new Error("ici"); } }\nexport const f = () => N.g();',
  ],
  [
    "compile",
    2,
    /dans le constructeur/,
    "class A {\n#n = this.n;\nconstructor(private n: number) {} }",
  ],
  [
    "error",
    4,
    /impossible de lire.*x/,
    "type T = {\n};\nexport function f() {\n  (null as any).x;\n}",
  ],
  ["error", 2, /require.*n’existe pas ici/, 'export const f = () => 1;\nrequire("fs");'],
  ["error", undefined, /import interdit/, 'export const f = () => import("node:fs");'],
  [
    "error",
    2,
    /plus tard/,
    'export const f = () => void setTimeout(() => {\nthrow new Error("plus tard"); });',
  ],
  ["error", undefined, /doit exporter.*f/, ""],
  [
    "unhandled_rejection",
    3,
    /personne.*perdue/,
    'const g = async () => { throw new Error("perdue"); };\nexport function f() {\n  g();\n}',
  ],
  [
    "unhandled_rejection",
    2,
    /personne.*3/,
    "export function f() {\n  const p = Promise.reject(3);\n}",
  ],
  [
    "unhandled_rejection",
    2,
    /personne/,
    "export function f() {\n  [1].forEach(async () => { throw 1; });\n}",
  ],
  ["limit", undefined, /ne se termine jamais/, "export const f = () => new Promise(() => {});"],
  [
    "limit",
    2,
    /boucle sans fin/,
    "export function f() {\n  for (;;) try { for (;;) Math.abs(1); } catch {}\n}",
  ],
  ["limit", undefined, /dépasse/, " ".repeat(MAX_SOURCE_CHARACTERS + 1)],
])("%s on line %s: %s", async (kind, line, message, source) => {
  expect((await play(source)).problems).toEqual([
    { kind, line, message: expect.stringMatching(message) },
  ]);
});

test.each([
  "if (true) g()",
  "let p; p = g()",
  "true && g()",
  "false ? 0 : g()",
  "[1].map(() => g())",
  "[].push(g())",
  "const all = [g()]",
  "const all = { one: g() }",
  "new (class { p = g() })()",
  "console.log(g())",
  "if (g()) {}",
  "g?.().finally(() => {})",
])("a forgotten rejection is named: %s", async (statement) => {
  const source = `const g = async () => { throw 1; };\nexport function f() { ${statement}; }`;
  expect((await play(source)).problems).toMatchObject([{ kind: "unhandled_rejection", line: 2 }]);
});

test("a rejection that is handled later is no problem", async () => {
  const { problems } = await play(`export async function f() {
    const a = Promise.reject(1), b = Promise.reject(2);
    await new Promise((done) => setTimeout(done, 5));
    try { await a; } catch {}
    await Promise.allSettled([b, Promise.reject(3), ...[4].map(async (n) => { throw n; })]);
    await Promise.race([5, Promise.reject(6)]);
    await new Promise((done) => done(Promise.reject(7))).catch(() => {});
  }`);
  expect(problems).toEqual([]);
});
