import type { AnyNode } from "acorn";
import { simple } from "acorn-walk";
import type { Stripped } from "./strip-types";

function isCall(node: AnyNode | null | undefined): node is AnyNode {
  if (node?.type === "ChainExpression") return isCall(node.expression);
  return node?.type === "CallExpression" || node?.type === "NewExpression";
}

/** Passes each call whose result is dropped or set aside through the guest's `$watch`. */
export function watchPromises({ code, tree }: Stripped): string {
  const insertions: { at: number; text: string }[] = [];
  function wrap(node: AnyNode, watcher: string): void {
    insertions.push(
      { at: node.start, text: ` ${watcher}(` },
      { at: node.end, text: `,${node.loc?.start.line})` },
    );
  }
  const watch = (node: AnyNode | null | undefined): void => {
    if (isCall(node)) wrap(node, "$watch");
  };

  simple(tree, {
    ExpressionStatement: ({ expression }) => watch(expression),
    VariableDeclarator: ({ init }) => watch(init),
    UnaryExpression({ operator, argument }) {
      if (operator === "void") watch(argument);
    },
    CallExpression({ callee, arguments: [callback] }) {
      const isForEach = code.endsWith(".forEach", callee.end);
      if (isForEach && callback?.type === "ArrowFunctionExpression") wrap(callback, "$watchEach");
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
