import type { editor as Editor } from "monaco-editor/editor";
import type { Monaco } from "./load-monaco";

export interface CodeMarker {
  /** From 1. A fault with no line is not drawn. */
  line?: number;
  message: string;
}

/** Underlines the lines at fault until the next edit, which may well have mended them. */
export function markFaults(
  monaco: Monaco,
  model: Editor.ITextModel,
  faults: CodeMarker[],
): () => void {
  const markers = faults.flatMap(({ line, message }) => {
    if (!line || line > model.getLineCount()) return [];
    return {
      message,
      severity: monaco.MarkerSeverity.Error,
      startLineNumber: line,
      endLineNumber: line,
      startColumn: model.getLineFirstNonWhitespaceColumn(line),
      endColumn: model.getLineMaxColumn(line),
    };
  });
  monaco.editor.setModelMarkers(model, "run", markers);
  const editing = model.onDidChangeContent(() => monaco.editor.setModelMarkers(model, "run", []));
  return () => editing.dispose();
}
