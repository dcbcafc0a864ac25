import type { Actor } from "@/domain/accounts";
import type { IssuedLink } from "@/domain/issued-link";
import { forbidden, requireAdmin } from "../access";
import { db } from "../db/client";
import { issueLinks } from "./issue-links";

/** The old password works until the link is used, so that nobody is cut off mid-class. */
export async function resetAccount(
  actor: Actor,
  { userId }: { userId: string },
): Promise<IssuedLink[]> {
  requireAdmin(actor);
  const user = await db().user.findUnique({ where: { id: userId } });
  if (!user) throw forbidden();
  return issueLinks([user], { actorId: actor.id });
}
