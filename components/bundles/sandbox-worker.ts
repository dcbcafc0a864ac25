import wasmPath from "@jitl/quickjs-wasmfile-release-sync/wasm";
import { PRELOAD, type RunRequest, type WorkerReply } from "@/domain/reports/worker-messages";
import type { VisibleChecks } from "@/sandbox/checks";
import { runPlayground, runVisible, type VisibleSuite } from "@/sandbox/run-checks";
import { Sandbox } from "@/sandbox/sandbox";

const reply = (message: WorkerReply): void => postMessage(message);

const compile = (): Promise<WebAssembly.Module> =>
  WebAssembly.compileStreaming(fetch(new URL(wasmPath, import.meta.url)));

async function load(checksUrl: string): Promise<{ sandbox: Sandbox; suite: VisibleSuite }> {
  const [wasm, checks] = await Promise.all([
    compile(),
    import(checksUrl) as Promise<{ default: VisibleChecks }>,
  ]);
  const hash = new URL(checksUrl).searchParams.get("version") ?? "";
  return { sandbox: new Sandbox(wasm), suite: { visible: checks.default, hash } };
}

let loaded: ReturnType<typeof load> | undefined;

async function serve(data: RunRequest | typeof PRELOAD): Promise<void> {
  try {
    if (data === PRELOAD) return await compile().then(() => reply({ kind: "started" }));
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

addEventListener(
  "message",
  ({ data }: MessageEvent<RunRequest | typeof PRELOAD>) => void serve(data),
);
