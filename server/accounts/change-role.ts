import { type Actor, type Role, ROLE_LABELS } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { requireAnotherAdmin } from "./another-admin";
import { changeAccount } from "./change-account";

export function changeRole(
  actor: Actor,
  { userId, role }: { userId: string; role: Role },
): Promise<void> {
  return changeAccount(actor, userId, async (user) => {
    if (user.role === role) throw new Refusal("conflict", "Ce compte a déjà ce rôle.");
    await requireAnotherAdmin(user);
    const noLongerTeaches = role === "student" && { teaching: { deleteMany: {} } };
    // A student's password may have been chosen by an instructor with a link, or by anyone with a
    // class code: the owner must come through a new link.
    const unproven = user.role === "student" && {
      passwordHash: null,
      selfDeclared: false,
      loginEpoch: { increment: 1 },
    };
    return {
      action: "account.roleChanged",
      detail: `${ROLE_LABELS[user.role]} → ${ROLE_LABELS[role]}`,
      data: { role, ...noLongerTeaches, ...unproven },
    };
  });
}
