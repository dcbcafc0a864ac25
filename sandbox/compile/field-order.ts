import type { AnyNode, ClassBody, PropertyDefinition } from "acorn";
import { recursive, simple } from "acorn-walk";
import { CompileError } from "../problems";
import { stripTypes, type Stripped } from "./strip-types";

/** Whether an initialiser uses `this` at once, other than to read another field. */
function readsInstance(field: PropertyDefinition, fields: Set<string>, code: string): boolean {
  let reads = false;
  recursive(field.value as AnyNode, undefined, {
    Function() {},
    ThisExpression({ end }) {
      reads ||= !fields.has(/^\.(#?[\w$]+)/.exec(code.slice(end))?.[1] ?? "");
    },
  });
  return reads;
}

/** Fields that could read a parameter property, which Sucrase sets only after them. */
function earlyFields({ code, tree }: Stripped): PropertyDefinition[] {
  const early: PropertyDefinition[] = [];
  simple(tree, {
    ClassBody({ body, start, end }: ClassBody) {
      // Sucrase's own wording for a parameter property.
      if (!/[{;]this\.([\w$]+) = \1;/.test(code.slice(start, end))) return;
      const fields = body.filter((member) => member.type === "PropertyDefinition");
      const set = fields.filter((field) => field.value && !field.static);
      const names = new Set(set.map(({ key }) => code.slice(key.start, key.end)));
      early.push(...set.filter((field) => readsInstance(field, names, code)));
    },
  });
  return early;
}

/** Has parameter properties set before the fields that read them, as a student expects. */
export function withFieldsInOrder(source: string, stripped: Stripped): Stripped {
  if (earlyFields(stripped).length === 0) return stripped;
  // This mode moves initialisers into the constructor, except those of `#private` fields.
  const reordered = stripTypes(source, { disableESTransforms: false });
  const [left] = earlyFields(reordered);
  if (!left) return reordered;
  throw new CompileError(
    "Ce champ « # » serait initialisé avant les paramètres du constructeur : donnez-lui sa valeur dans le constructeur.",
    left.loc?.start.line,
  );
}
