import type { Classmate, EarlierText } from "@/domain/pairs/views";

const list = new Intl.ListFormat("fr");

/** The group tells two classmates of the same name apart. */
export function labelOf({ name, group }: Classmate): string {
  return group ? `${name} (${group})` : name;
}

export function namesOf(classmates: Classmate[]): string {
  return list.format(classmates.map(({ name }) => name));
}

export function earlierLabel({ kind, time, authors }: EarlierText): string {
  return `${kind === "draft" ? "Brouillon" : "Copie rendue"} de ${time} · ${list.format(authors)}`;
}
