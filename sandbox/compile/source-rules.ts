import { CompileError } from "../problems";
import { eraseTypes, stripTypes } from "./strip-types";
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

/** Sucrase drops a namespace with all the code in it. One that holds only types loses nothing. */
export function refuseNamespaces(source: string, code: string): void {
  const bare = (text: string): string => text.replace(/[\s{};]/g, "");
  for (const found of source.matchAll(
    /(?:\bexport\s+)?(?<!declare\s+)\b(?:namespace|module)\s+[\w$.]+\s*\{/g,
  )) {
    const isInTextOrComment = code.includes(found[0]);
    if (isInTextOrComment) continue;
    const asBlock = `${source.slice(0, found.index)};{${source.slice(found.index + found[0].length)}`;
    if (bare(eraseTypes(asBlock)) === bare(code)) continue;
    throw new CompileError(
      "Un « namespace » qui contient du code n’est pas pris en charge : placez ses déclarations au premier niveau, ou dans un objet.",
      lineAt(source, found.index),
    );
  }
}
