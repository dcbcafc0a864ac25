"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { ROLES } from "@/domain/accounts";
import { email, id, personName } from "@/domain/inputs";
import { changeRole } from "@/server/accounts/change-role";
import { disableAccount } from "@/server/accounts/disable-account";
import { inviteAccount } from "@/server/accounts/invite-account";
import { resetAccount } from "@/server/accounts/reset-account";

const role = z.enum(ROLES);

export const inviteAccountAction = action(z.object({ ...personName, email, role }), inviteAccount);
export const changeRoleAction = action(z.object({ userId: id, role }), changeRole);
export const disableAccountAction = action(
  z.object({ userId: id, disabled: z.boolean() }),
  disableAccount,
);
export const resetAccountAction = action(z.object({ userId: id }), resetAccount);
