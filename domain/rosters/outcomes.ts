import { counted } from "@/domain/plural";
import type { EnrolOutcome, RosterImport } from "./roster";

const WORDING: Record<EnrolOutcome, [one: string, many: string]> = {
  created: ["nouveau compte", "nouveaux comptes"],
  enrolled: ["compte existant", "comptes existants"],
  updated: ["mise à jour", "mises à jour"],
  unchanged: ["déjà inscrit", "déjà inscrits"],
  staff: ["enseignant écarté", "enseignants écartés"],
};

export function outcomeLabel(outcome: EnrolOutcome): string {
  return WORDING[outcome][0];
}

/** « 28 nouveaux comptes, 2 déjà inscrits » */
export function summarize({ students }: RosterImport): string {
  const parts = Object.entries(WORDING).flatMap(([outcome, words]) => {
    const count = students.filter((student) => student.outcome === outcome).length;
    return count > 0 ? counted(count, ...words) : [];
  });
  return parts.join(", ") || "Aucun étudiant";
}

export function changeCount({ students }: RosterImport): number {
  return students.filter(({ outcome }) => outcome !== "unchanged" && outcome !== "staff").length;
}
