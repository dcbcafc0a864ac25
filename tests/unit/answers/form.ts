import { emptyAnswer } from "@/domain/answers/answer";
import type { Answer } from "@/domain/answers/answer";
import type { FormPart, TableField } from "@/domain/content/fields";

const labelled = (...labels: string[]) =>
  labels.map((label) => ({ id: label.toLowerCase(), label }));

export const matrix: TableField = {
  kind: "table",
  id: "matrice",
  label: "Matrice",
  columns: labelled("Confiance", "Risque").map((column) => ({ ...column, kind: "text" })),
  rows: { kind: "fixed", heading: "Capacité", items: labelled("Questions", "Retrait") },
};

export const patterns: TableField = {
  kind: "table",
  id: "patterns",
  label: "Patterns",
  columns: [
    { kind: "choice", id: "pattern", label: "Pattern", options: labelled("Pause", "File") },
  ],
  rows: {
    kind: "derived",
    heading: "Déclencheur",
    from: "matrice",
    except: ["sans objet", "autonome"],
  },
};

export const levels: TableField = {
  kind: "table",
  id: "niveaux",
  label: "Niveaux",
  columns: [
    { kind: "text", id: "nom", label: "Nom" },
    { kind: "text", id: "delai", label: "Délai" },
    { kind: "text", id: "note", label: "Note", optional: true },
  ],
  rows: { kind: "growing", initial: 1 },
};

export const parts: FormPart[] = [
  { id: "un", title: "Déclencheurs", fields: [matrix, patterns] },
  {
    id: "deux",
    title: "Délais",
    fields: [
      levels,
      { kind: "diagram", id: "schema", label: "Schéma" },
      { kind: "text", id: "remarque", label: "Remarque", lines: 1, optional: true },
    ],
  },
];

export const answerWith = (values: Partial<Answer>): Answer => ({ ...emptyAnswer(), ...values });
