import { CompileError } from "../problems";

const PYTHON =
  /^\s*(?:(?:async\s+)?def\s+\w+\s*\(|class\s+\w+(?:\(.*\))?:\s*$|from\s+[\w.]+\s+import\s|import\s+(?:asyncio|random|time)\s*$|print\(.*\)\s*$|elif\s.*:\s*$)/m;

export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split("\n").length;
}

/** Words a parser's error in French, and names the cause when it is a usual one. */
export function syntaxError(source: string, error: unknown): CompileError {
  const python = PYTHON.exec(source);
  if (python) {
    return new CompileError(
      "Ce code ressemble à du Python. La réponse s’écrit en TypeScript : repartez du code de départ.",
      lineAt(source, python.index + python[0].search(/\S/)),
    );
  }
  const { message, loc } = error as { message: string; loc?: { line: number } };
  const detail = message.replace(/ \(\d+:\d+\)$/, "");
  const said = (text: string): CompileError =>
    new CompileError(`Erreur de syntaxe : ${text}.`, loc?.line);

  const character = /^Unexpected character '(.+)'/u.exec(detail)?.[1];
  if (character && "‘’“”«»".includes(character)) {
    return said(`« ${character} » est un guillemet typographique ; le code demande " ou '`);
  }
  if (character === "@")
    return said(
      "les décorateurs (« @ ») ne sont pas pris en charge ; appelez la fonction vous-même",
    );
  if (character) return said(`caractère « ${character} » inattendu`);
  const expected = /expected "(.+)"/.exec(detail)?.[1];
  if (expected) return said(`« ${expected} » attendu`);
  const declared = /^Identifier '(.+)' has already been declared/.exec(detail)?.[1];
  if (declared) return said(`« ${declared} » est déclaré deux fois`);
  if (detail.startsWith("Unterminated"))
    return said("un texte, un commentaire ou une expression n’est pas refermé");
  if (detail.includes("'await'")) return said("« await » s’emploie dans une fonction « async »");
  if (detail === "Unexpected token") return said("symbole inattendu, ou accolade mal refermée");
  return said(`ce passage n’est pas du TypeScript valide (${detail})`);
}
