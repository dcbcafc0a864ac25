import { loadMonaco } from "@/components/code-editor/load-monaco";

export async function preloadTools(_sandbox: boolean): Promise<void> {
  const monaco = await loadMonaco();
  // A first model is what starts the type checker's worker.
  const model = monaco.editor.createModel("", "typescript");
  const checkerOf = await monaco.typescript.getTypeScriptWorker();
  await checkerOf(model.uri);
  model.dispose();
}
