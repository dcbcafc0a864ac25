import { type AnyNode, type LabeledStatement, parse, type Pattern } from "acorn";

// Sucrase drops a namespace with all the code in it, so it is handed a labelled block instead.

const HEADER = /\b(export +)?(?<!declare\s+)(?:namespace|module) +([\p{L}\p{N}_$.]+)(?=\s*\{)/gu;
const LABEL = /\$namespace(\d+):/g;

interface Header {
  typed: string;
  exported: boolean;
  path: string[];
}

function boundNames(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(boundNames);
    case "ObjectPattern":
      return pattern.properties.flatMap((it) => boundNames("value" in it ? it.value : it));
    case "AssignmentPattern":
      return boundNames(pattern.left);
    case "RestElement":
      return boundNames(pattern.argument);
    default:
      return [];
  }
}

function declaredBy(node: AnyNode | null | undefined): string[] {
  if (node?.type === "ExportNamedDeclaration") return declaredBy(node.declaration);
  if (node?.type === "VariableDeclaration")
    return node.declarations.flatMap(({ id }) => boundNames(id));
  const isNamed = node?.type === "FunctionDeclaration" || node?.type === "ClassDeclaration";
  return isNamed ? boundNames(node.id) : [];
}

/** An accessor, so that the namespace and its own code see the same variable. */
function publish(name: string): string {
  return `Object.defineProperty($space,"${name}",{enumerable:true,configurable:true,get:()=>${name},set:($new)=>{${name}=$new}});`;
}

function lower(code: string, headers: Header[]): string {
  const edits: { start: number; end: number; text: string }[] = [];
  const replace = (start: number, end: number, text: string): void =>
    void edits.push({ start, end, text });

  function headerOf(node: LabeledStatement): Header | undefined {
    return headers[Number(/^\$namespace(\d+)$/.exec(node.label.name)?.[1])];
  }

  function visit(statements: AnyNode[], isInside: boolean): void {
    // A namespace may add to a class, a function, an enum or an earlier namespace of its name.
    const declared = new Set(statements.flatMap(declaredBy));
    for (const node of statements) {
      if (isInside && node.type === "ExportNamedDeclaration")
        replace(node.start, node.start + "export".length, declaredBy(node).map(publish).join(""));
      if (node.type !== "LabeledStatement" || node.body.type !== "BlockStatement") continue;
      const header = headerOf(node);
      if (!header) continue;
      const [name = "", ...inner] = header.path;
      const head = (text: string): void => replace(node.start, node.label.end + 1, text);
      if (node.body.body.every(({ type }) => type === "EmptyStatement")) {
        head(";");
        continue;
      }
      const exposed = header.exported ? (isInside ? publish(name) : "export ") : "";
      const declaration = declared.has(name) ? "" : `${exposed}var ${name}={};`;
      declared.add(name);
      const space = inner.reduce((outer, key) => `(${outer}.${key}??={})`, name);
      head(`${declaration};(function($space)`);
      visit(node.body.body, true);
      replace(node.end, node.end, `)(${space});`);
    }
  }

  const options = { sourceType: "module", allowImportExportEverywhere: true } as const;
  visit(parse(code, { ecmaVersion: "latest", ...options }).body, false);
  return edits.reduceRight(
    (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
    code,
  );
}

/** Erases types with `erase`, and turns each namespace into an object. No line moves. */
export function keepingNamespaces(source: string, erase: (source: string) => string): string {
  const headers: Header[] = [];
  const labelled = source.replace(HEADER, (typed, exported: string | undefined, name: string) => {
    const index = headers.push({ typed, exported: !!exported, path: name.split(".") }) - 1;
    return `$namespace${index}:`;
  });
  if (headers.length === 0) return erase(source);
  // A label that is left was in a string or a comment.
  return lower(erase(labelled), headers).replace(
    LABEL,
    (label, index: string) => headers[Number(index)]?.typed ?? label,
  );
}
