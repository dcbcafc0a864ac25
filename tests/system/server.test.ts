import fs from "node:fs";
import http from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { textOf } from "@/domain/drafts/document";
import { freePort } from "@/scripts/free-port";
import { db } from "@/server/db/client";
import { readTeamAnswer } from "@/server/drafts/read-team-answer";
import { MAX_BODY_BYTES } from "@/server/start/guard";
import { builtActions } from "../access/entries";
import { loginCookie, makeClass } from "../support/factories";
import { connectTo, eventually, openOn } from "../support/live";
import { spawnPupitre, startServer } from "../support/server";

async function started(...args: Parameters<typeof startServer>) {
  const server = await startServer(...args);
  onTestFinished(() => server.remove());
  return server;
}

test("every page has a strict policy, and a write from another site or too large is refused", async () => {
  const server = await started();
  const page = await fetch(`${server.localUrl}/connexion`);
  const [, nonce] = /script-src 'self' 'nonce-([^']+)' 'wasm-unsafe-eval';/.exec(
    page.headers.get("content-security-policy")!,
  )!;
  const inlineScripts = (await page.text()).match(/<script(?![^>]* src=)[^>]*>/g)!;
  expect(inlineScripts.filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);

  const room = await makeClass();
  const { id, page: path } = builtActions().get("closeSessionAction")!;
  const cookie = (await loginCookie(room.instructor)).header;
  const close = (headers: object, body = JSON.stringify([{ sessionId: room.sessionId }])) =>
    fetch(server.localUrl + path, {
      method: "POST",
      body,
      headers: { cookie, "next-action": id, ...headers },
    });
  const { endsAt } = await room.session();
  for (const headers of [
    { origin: "http://example.org" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { "sec-fetch-site": "cross-site" },
  ]) {
    expect((await close(headers)).status).toBe(403);
  }
  expect(await (await close({}, " ".repeat(MAX_BODY_BYTES + 1))).json()).toMatchObject({
    message: "Envoi refusé : il dépasse 10 Mo.",
  });
  expect((await room.session()).endsAt).toEqual(endsAt);
  await close({ origin: server.localUrl });
  expect((await room.session()).endsAt).not.toEqual(endsAt);

  await expect(spawnPupitre(["start"], server.env)).rejects.toThrow(/est déjà utilisé/);
  await expect(spawnPupitre(["start"], { ...server.env, PORT: "abc" })).rejects.toThrow(
    /Réglage incorrect : PORT/,
  );
});

test("SIGTERM keeps what was sent, and the next start may have another address", async () => {
  const first = await started();
  const { sessionId, students } = await makeClass();
  const alice = students[0]!;
  const { header: cookie } = await loginCookie(alice);
  const draft = await openOn(await connectTo(first.localUrl, alice), sessionId, "decomposition");
  textOf(draft.doc, "a-justification").insert(0, "dernier mot");
  expect(await draft.flush()).toBe(true);

  // A request that has begun, and whose body comes only after the signal.
  const { id, page } = builtActions().get("closeSessionAction")!;
  const teacher = (
    await loginCookie(await db().user.findFirstOrThrow({ where: { role: "instructor" } }))
  ).header;
  const slow = http.request(first.localUrl + page, {
    method: "POST",
    headers: { cookie: teacher, "next-action": id, expect: "100-continue" },
  });
  const answered = new Promise<http.IncomingMessage>((resolve) => slow.on("response", resolve));
  await new Promise((resolve) => slow.on("continue", resolve));
  const exited = first.kill("SIGTERM");
  await eventually(() => expect(first.output()).toContain("Arrêt de Pupitre"));
  slow.end(JSON.stringify([{ sessionId }]));
  expect((await (await answered).toArray()).join("")).toContain('"ok":true');
  expect(await exited).toBe(0);
  expect(first.output()).not.toContain("dernier mot");

  const second = await started({ PUPITRE_DATA_DIR: first.env.PUPITRE_DATA_DIR }, ["--classroom"]);
  expect(second.output()).toContain("Les étudiants du même réseau");
  expect(await (await fetch(second.localUrl, { headers: { cookie } })).text()).toContain(
    "Architecture, groupe A",
  );
  expect((await readTeamAnswer(alice.teamId, "decomposition"))?.texts["a-justification"]).toBe(
    "dernier mot",
  );
});

test("the demo and a real instance share nothing", async () => {
  const real = await started();
  const port = String(await freePort());
  const temporary = fs.mkdtempSync(`${real.env.PUPITRE_DATA_DIR}/tmp-`);
  const demo = await spawnPupitre(["demo"], {
    ...real.env,
    PORT: port,
    TMPDIR: temporary,
    DATABASE_URL: `file:${real.env.PUPITRE_DATA_DIR}/pupitre.db`,
  });
  onTestFinished(() => void demo.kill());
  const signInPage = async (origin: string) => (await fetch(`${origin}/connexion`)).text();
  expect(await signInPage(`http://127.0.0.1:${port}`)).toContain("Paul Verdier, enseignant");
  expect(await signInPage(real.localUrl)).not.toMatch(/Verdier|démonstration/);
  expect(await db().user.count()).toBe(0);
  expect(await demo.kill("SIGINT")).toBe(0);
  expect(fs.readdirSync(temporary).filter((name) => name.startsWith("pupitre-demo"))).toEqual([]);
});
