import "monaco-editor/features/register.all";
import "monaco-editor/languages/definitions/typescript/register";
// Not left to load lazily: it brings features, completion among them, that must precede the first editor.
import "monaco-editor/languages/features/typescript/tsMode";

export * from "monaco-editor/editor";
export * as typescript from "monaco-editor/languages/features/typescript/register";
export { MonacoBinding } from "y-monaco";
export { adoptYjs } from "@/components/code-editor/page-yjs";
