import type { AnyNode } from "acorn";
import { simple } from "acorn-walk";
import type { Stripped } from "./strip-types";

type Part = AnyNode | null | undefined;

/** The calls whose result an expression may give or hold, with nothing done to it. */
function callsKeptBy(node: Part): AnyNode[] {
  switch (node?.type) {
    case "CallExpression":
    case "NewExpression":
      return [node];
    case "ChainExpression":
      return node.expression.type === "CallExpression" ? [node] : [];
    case "UnaryExpression":
      return node.operator === "void" ? callsKeptBy(node.argument) : [];
    case "LogicalExpression":
      return [node.left, node.right].flatMap(callsKeptBy);
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(callsKeptBy);
    case "SequenceExpression":
      return node.expressions.flatMap(callsKeptBy);
    case "ArrayExpression":
      return node.elements.flatMap(callsKeptBy);
    case "ObjectExpression":
      return node.properties.flatMap((it) => ("value" in it ? callsKeptBy(it.value) : []));
    default:
      return [];
  }
}

/** Methods that drop or collect what their callback returns. */
const ITERATES = /^(forEach|map|flatMap|filter|some|every|find)$/;

/** Passes each call whose result is dropped or set aside through the guest's `$watch`. */
export function watchPromises({ code, tree }: Stripped): string {
  const insertions: { at: number; text: string }[] = [];
  function wrap(node: AnyNode, watcher: string): void {
    insertions.push(
      { at: node.start, text: ` ${watcher}(` },
      { at: node.end, text: `,${node.loc?.start.line})` },
    );
  }
  const watch = (node: Part): void => callsKeptBy(node).forEach((call) => wrap(call, "$watch"));

  simple(tree, {
    ExpressionStatement: ({ expression }) => watch(expression),
    VariableDeclarator: ({ init }) => watch(init),
    AssignmentExpression: ({ right }) => watch(right),
    PropertyDefinition: ({ value }) => watch(value),
    IfStatement: ({ test }) => watch(test),
    ReturnStatement({ argument }) {
      if (argument?.type === "ObjectExpression") watch(argument);
    },
    CallExpression({ callee, arguments: all }) {
      const method = callee.type === "MemberExpression" ? callee.property : undefined;
      const iterates = method?.type === "Identifier" && ITERATES.test(method.name);
      if (iterates && all[0]?.type === "ArrowFunctionExpression") wrap(all[0], "$watchEach");
      else all.forEach(watch);
    },
  });

  let copied = 0;
  let watched = "";
  for (const { at, text } of insertions.sort((a, b) => a.at - b.at)) {
    watched += code.slice(copied, at) + text;
    copied = at;
  }
  return watched + code.slice(copied);
}
