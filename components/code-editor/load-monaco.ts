import * as Y from "yjs";
import { bundleUrl } from "@/components/bundle-url";
import type * as MonacoBundle from "@/components/bundles/monaco";
import { caretAt } from "@/components/editing/caret";
import { followTheme } from "./theme";
import { configureTypeScript } from "./typescript-setup";

export type Monaco = typeof MonacoBundle;

let loading: Promise<Monaco> | undefined;

function loadStylesheet(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

async function importMonaco(): Promise<Monaco> {
  await import(/* turbopackIgnore: true */ bundleUrl("monaco-french"));
  return import(/* turbopackIgnore: true */ bundleUrl("monaco"));
}

async function load(): Promise<Monaco> {
  self.MonacoEnvironment = {
    getWorker: (_id, label) => {
      const name = label === "typescript" ? "monaco-typescript-worker" : "monaco-editor-worker";
      return new Worker(bundleUrl(name), { type: "module" });
    },
  };
  const [monaco] = await Promise.all([
    importMonaco(),
    loadStylesheet(bundleUrl("monaco", "css")),
    // Monaco measures its font once.
    document.fonts.load(`1em ${codeFont()}`),
  ]);
  monaco.adoptYjs(caretAt, Y.createAbsolutePositionFromRelativePosition);
  configureTypeScript(monaco);
  followTheme(monaco);
  return monaco;
}

export function codeFont(): string {
  return getComputedStyle(document.documentElement).getPropertyValue("--font-mono");
}

export function loadMonaco(): Promise<Monaco> {
  return (loading ??= load());
}
