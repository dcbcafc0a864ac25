import type { editor as Editor } from "monaco-editor/editor";
import type { Awareness } from "y-protocols/awareness";
import type * as Y from "yjs";
import { endOfChange, ownEdits } from "@/components/editing/own-edits";
import { fitsInDraft } from "@/domain/drafts/limits";
import { codeFont, type Monaco } from "./load-monaco";

export type CodeEditorInstance = Editor.IStandaloneCodeEditor;

interface EditorSetup {
  text: Y.Text;
  awareness: Awareness;
  label: string;
  /** Called at each edit, with whether it was refused for its size. */
  onEdit: (refused: boolean) => void;
}

const OPTIONS: Editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  editContext: false,
  fixedOverflowWidgets: true,
  // With fixed widgets the context menu's shadow root sits outside the editor, and gets no colours.
  useShadowDOM: false,
  fontSize: 13,
  lineHeight: 21,
  lineNumbersMinChars: 3,
  padding: { top: 14, bottom: 14 },
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, useShadows: false },
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  wordWrap: "on",
  wrappingIndent: "indent",
  showUnused: false,
  acceptSuggestionOnEnter: "smart",
  // French comments and strings are full of ’ and no-break spaces.
  unicodeHighlight: { ambiguousCharacters: false, invisibleCharacters: false },
  unusualLineTerminators: "off",
  readOnlyMessage: { value: "Ce code est en lecture seule." },
};

let modelCount = 0;

/** Every edit made in the editor passes here, so an oversized one never enters the document. */
function refuseOversizedEdits(model: Editor.ITextModel, { awareness, onEdit }: EditorSetup): void {
  const push = model.pushEditOperations.bind(model);
  model.pushEditOperations = (selections, edits, ...rest) => {
    const growth = edits.reduce(
      (sum, { text, range }) => sum + (text?.length ?? 0) - model.getValueLengthInRange(range),
      0,
    );
    const refused = !fitsInDraft(awareness.doc, growth);
    onEdit(refused);
    return refused ? selections : push(selections, edits, ...rest);
  };
}

/** An editor bound to a shared text. Disposing of it undoes everything. */
export function createEditor(
  monaco: Monaco,
  host: HTMLElement,
  setup: EditorSetup,
): CodeEditorInstance {
  const { text, awareness, label } = setup;
  const uri = monaco.Uri.parse(`file:///reponse-${++modelCount}.ts`);
  const model = monaco.editor.createModel(text.toJSON(), "typescript", uri);
  // On Windows Monaco would pick CRLF, and its offsets would drift from a partner's.
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  model.updateOptions({
    tabSize: 2,
    insertSpaces: true,
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  refuseOversizedEdits(model, setup);

  const editor = monaco.editor.create(host, {
    ...OPTIONS,
    model,
    ariaLabel: label,
    fontFamily: codeFont(),
  });
  // Results that open below must not hide the line being typed.
  editor.onDidLayoutChange(() => {
    const caret = editor.getPosition();
    if (caret && editor.hasTextFocus()) editor.revealPosition(caret);
  });
  const binding = new monaco.MonacoBinding(text, model, new Set([editor]), awareness);

  // Monaco's own history would also take back what a partner typed.
  const history = ownEdits(text, binding);
  model.undo = () => void history.undo();
  model.redo = () => void history.redo();
  function followUndo(event: Y.YTextEvent, { origin }: Y.Transaction): void {
    if (origin !== history) return;
    const position = model.getPositionAt(endOfChange(event));
    editor.setPosition(position);
    editor.revealPosition(position);
  }
  text.observe(followUndo);

  editor.onDidDispose(() => {
    text.unobserve(followUndo);
    history.removeTrackedOrigin(binding);
    model.dispose();
  });
  return editor;
}
