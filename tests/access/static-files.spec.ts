import fs from "node:fs";
import path from "node:path";
import { expect, test } from "../support/browser";
import { findPrivate } from "../support/private-content";

test("no static file holds private content, and no source is served", async ({ server }) => {
  const files = [".next/static", "dist/bundles"]
    .flatMap((folder) => fs.readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !/\.(gz|woff2?|ttf|wasm)$/.test(entry.name))
    .map((entry) => path.join(entry.parentPath, entry.name));
  expect(files.length).toBeGreaterThan(20);
  expect(files.filter((file) => file.endsWith(".map"))).toEqual([]);
  for (const file of files)
    expect.soft(findPrivate(fs.readFileSync(file, "utf8")), file).toEqual([]);

  const corrige = "content/architecture-multi-agents/escalade/private/corrige.md";
  expect(findPrivate(JSON.stringify(fs.readFileSync(corrige, "utf8")))).not.toEqual([]);
  for (const prefix of [
    "/",
    "/bundles/..%2f..%2f",
    "/_next/static/..%2f..%2f",
    "/_next/image?w=64&q=75&url=/",
  ]) {
    const response = await fetch(server.localUrl + prefix + corrige);
    expect([prefix, response.ok, findPrivate(await response.text())]).toEqual([prefix, false, []]);
  }
});
