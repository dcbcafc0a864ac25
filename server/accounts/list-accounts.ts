import {
  type AccountLine,
  type Actor,
  byName,
  fullName,
  ROLE_LABELS,
  ROLES,
} from "@/domain/accounts";
import { type Paged, pageOf, search } from "@/domain/paging";
import { requireAdmin } from "../access";
import { db } from "../db/client";
import { accountLine } from "./account-line";

/** Staff first. Searched here rather than in SQL, where the two databases disagree on case and accents. */
export async function listAccounts(
  actor: Actor,
  { query, page }: { query: string; page: number },
): Promise<Paged<AccountLine>> {
  requireAdmin(actor);
  const everyone = await db().user.findMany({
    select: { id: true, email: true, role: true, firstName: true, lastName: true },
  });
  const found = search(
    everyone,
    query,
    (user) => `${fullName(user)} ${user.email} ${ROLE_LABELS[user.role]}`,
  );
  const order = (a: Actor, b: Actor): number =>
    ROLES.indexOf(b.role) - ROLES.indexOf(a.role) || byName(a, b);
  const shown = pageOf(found.sort(order), page);
  const users = await db().user.findMany({
    where: { id: { in: shown.items.map(({ id }) => id) } },
  });
  return { ...shown, items: users.map(accountLine).sort(order) };
}
