import { parse, type Program } from "acorn";
import { transform, type Options } from "sucrase";
import { keepingNamespaces } from "./namespaces";
import { syntaxError } from "./syntax-errors";

export interface Stripped {
  /** JavaScript, each line where it was in the source. */
  code: string;
  tree: Program;
}

export function stripTypes(source: string, options?: Partial<Options>): Stripped {
  try {
    const code = keepingNamespaces(
      source,
      (text) =>
        transform(text, { transforms: ["typescript"], disableESTransforms: true, ...options }).code,
    );
    return {
      code,
      tree: parse(code, { ecmaVersion: "latest", sourceType: "module", locations: true }),
    };
  } catch (error) {
    throw syntaxError(source, error);
  }
}
