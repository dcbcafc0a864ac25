import fs from "node:fs";
import { createRequire } from "node:module";
import { Sandbox } from "@/sandbox/sandbox";

/** A sandbox on this thread. Answers belong on a worker's, where a wall clock can end them. */
export function createNodeSandbox(): Sandbox {
  const file = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  return new Sandbox(new WebAssembly.Module(fs.readFileSync(file)));
}
