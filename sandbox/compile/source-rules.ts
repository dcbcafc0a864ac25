import { CompileError } from "../problems";
import { stripTypes } from "./strip-types";
import { lineAt } from "./syntax-errors";

/** Three backticks can parse as template literals, which would swallow the whole answer. */
export function refuseMarkdown(source: string): void {
  const fence = /^\s*```/.exec(source);
  if (!fence) return;
  throw new CompileError(
    "Retirez les lignes « ``` » qui entourent votre code : elles viennent d’un texte en Markdown.",
    lineAt(source, fence[0].length),
  );
}

/** Unused imports are erased with the types, yet they are just as forbidden. */
export function refuseImports(source: string, allowed: string[]): void {
  const named = [...source.matchAll(/\b(?:from|import)\s*["']([^"'\n]*)/g)];
  if (named.every(([, name]) => allowed.includes(name ?? ""))) return;

  for (const node of stripTypes(source, { keepUnusedImports: true }).tree.body) {
    const name = "source" in node ? node.source?.value : undefined;
    if (typeof name !== "string" || allowed.includes(name)) continue;
    const offer = allowed.map((module) => `« ${module} »`).join(" ou ");
    throw new CompileError(
      `Import interdit : « ${name} ». Votre code ne peut ${offer ? `importer que ${offer}` : "rien importer"}.`,
      node.loc?.start.line,
    );
  }
}
