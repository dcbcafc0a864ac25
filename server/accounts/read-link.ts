import { findLink } from "./links";

export type LinkView =
  | { kind: "first_admin" }
  | { kind: "invitation" | "reset"; firstName: string; email: string };

/** Reading does not use the link up: mail scanners open it before its owner does. */
export async function readLink(token: string): Promise<LinkView | null> {
  const link = await findLink(token);
  if (!link) return null;
  if (!link.user) return { kind: "first_admin" };
  const { firstName, email, passwordHash } = link.user;
  return { kind: passwordHash ? "reset" : "invitation", firstName, email };
}
