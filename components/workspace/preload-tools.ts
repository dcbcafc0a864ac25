import { bundleUrl } from "@/components/bundle-url";
import { loadMonaco } from "@/components/code-editor/load-monaco";
import { PRELOAD } from "@/domain/reports/worker-messages";

async function preloadEditor(): Promise<void> {
  const monaco = await loadMonaco();
  // The type checker starts with the first model, and is ready once it has found this one's fault.
  const model = monaco.editor.createModel("const fault: number = null;", "typescript");
  await new Promise((resolve) => monaco.editor.onDidChangeMarkers(resolve));
  model.dispose();
}

/** Leaves its files in the browser's cache. The checks themselves are withheld until the start. */
async function preloadSandbox(): Promise<void> {
  const worker = new Worker(bundleUrl("sandbox-worker"), { type: "module" });
  worker.postMessage(PRELOAD);
  await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
  worker.terminate();
}

export async function preloadTools(sandbox: boolean): Promise<void> {
  await Promise.all([preloadEditor(), sandbox && preloadSandbox(), import("./code-pane")]);
}
