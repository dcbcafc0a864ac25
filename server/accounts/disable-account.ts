import type { Actor } from "@/domain/accounts";
import { requireAnotherAdmin } from "./another-admin";
import { changeAccount } from "./change-account";

export function disableAccount(
  actor: Actor,
  { userId, disabled }: { userId: string; disabled: boolean },
): Promise<void> {
  return changeAccount(actor, userId, async (user) => {
    if (!disabled) return { action: "account.enabled", data: { disabledAt: null } };
    await requireAnotherAdmin(user);
    return {
      action: "account.disabled",
      data: { disabledAt: new Date(), loginEpoch: { increment: 1 } },
    };
  });
}
