import { LimitExceeded, MAX_SOURCE_CHARACTERS } from "../limits";
import { ANSWER_FILE } from "../problems";
import { withFieldsInOrder } from "./field-order";
import { refuseImports, refuseMarkdown } from "./source-rules";
import { stripTypes } from "./strip-types";
import { watchPromises } from "./watch-promises";

/** The module hands over its own exports first, so that they outlive an error in top-level code. */
const PROLOGUE = `import * as $exports from "${ANSWER_FILE}"; $adopt($exports);`;

/** TypeScript to a module that keeps its line numbers. Throws `CompileError`. */
export function compile(typed: string, allowedImports: string[]): string {
  if (typed.length > MAX_SOURCE_CHARACTERS) throw new LimitExceeded("source");
  const source = typed.replace(/\r\n?/g, "\n").replace(/^\uFEFF?(#!.*)?/, "");
  refuseMarkdown(source);
  const stripped = stripTypes(source);
  refuseImports(source, allowedImports);
  return PROLOGUE + watchPromises(withFieldsInOrder(source, stripped));
}
