import type { Actor } from "@/domain/accounts";
import { forbidden, requireAdmin } from "../access";
import { type AuditEntry, audit } from "../audit/audit";
import { type Prisma, transaction, type User } from "../db/client";
import { events } from "../events";

interface AccountChange extends Pick<AuditEntry, "action" | "detail"> {
  data: Prisma.UserUpdateInput;
}

/** Links made for the account as it was stop working: an instructor may hold one for a former student. */
export async function changeAccount(
  actor: Actor,
  userId: string,
  decide: (user: User) => Promise<AccountChange>,
): Promise<void> {
  requireAdmin(actor);
  await transaction(async (tx) => {
    const user = await tx.user.findUnique({ where: { id: userId } });
    if (!user) throw forbidden();
    const { data, ...entry } = await decide(user);
    await tx.user.update({ where: { id: userId }, data: { ...data, links: { deleteMany: {} } } });
    await audit(tx, { ...entry, actorId: actor.id, subjectId: userId });
  });
  events.emit("accessChanged", userId);
}
