export const ROLES = ["student", "instructor", "admin"] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_LABELS: Record<Role, string> = {
  student: "Étudiant",
  instructor: "Enseignant",
  admin: "Administrateur",
};

export const MIN_PASSWORD_LENGTH = 10;

export interface PersonName {
  firstName: string;
  lastName: string;
}

/** Whoever makes a request, as the database describes them at that moment. */
export interface Actor extends PersonName {
  id: string;
  email: string;
  role: Role;
}

export function fullName({ firstName, lastName }: PersonName): string {
  return `${firstName} ${lastName}`.trim();
}

const collator = new Intl.Collator("fr", { sensitivity: "base" });

/** Sorted here because the two databases order accents differently. */
export function byName(a: PersonName, b: PersonName): number {
  return collator.compare(a.lastName, b.lastName) || collator.compare(a.firstName, b.firstName);
}

export type AccountState = "disabled" | "invited" | "self_declared" | "active";

export interface AccountLine extends Actor {
  state: AccountState;
}
