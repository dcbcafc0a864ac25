import wasmPath from "@jitl/quickjs-wasmfile-release-sync/wasm";
import type { RunRequest, WorkerReply } from "@/domain/reports/worker-messages";
import type { VisibleChecks } from "@/sandbox/checks";
import { runPlayground, runVisible, type VisibleSuite } from "@/sandbox/run-checks";
import { Sandbox } from "@/sandbox/sandbox";

const reply = (message: WorkerReply): void => postMessage(message);

async function load(checksUrl: string): Promise<{ sandbox: Sandbox; suite: VisibleSuite }> {
  const [wasm, checks] = await Promise.all([
    WebAssembly.compileStreaming(fetch(new URL(wasmPath, import.meta.url))),
    import(checksUrl) as Promise<{ default: VisibleChecks }>,
  ]);
  const hash = new URL(checksUrl).searchParams.get("version") ?? "";
  return { sandbox: new Sandbox(wasm), suite: { visible: checks.default, hash } };
}

let loaded: ReturnType<typeof load> | undefined;

async function serve(data: RunRequest): Promise<void> {
  try {
    const { sandbox, suite } = await (loaded ??= load(data.checksUrl));
    reply({ kind: "started" });
    const report = await (data.playground
      ? runPlayground(sandbox, suite, data.source, data.playground)
      : runVisible(sandbox, suite, data.source));
    reply({ kind: "report", report, hasPlayground: "playground" in suite.visible });
  } catch {
    reply({ kind: "failed" });
  }
}

addEventListener("message", ({ data }: MessageEvent<RunRequest>) => void serve(data));
