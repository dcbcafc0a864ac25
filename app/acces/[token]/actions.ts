"use server";

import { z } from "zod";
import { openAction } from "@/app/action";
import { email, newPassword, personName, text } from "@/domain/inputs";
import { createFirstAdmin } from "@/server/accounts/create-first-admin";
import { redeemLink } from "@/server/accounts/redeem-link";

const token = text("Lien", 100);

export const redeemLinkAction = openAction(z.object({ token, password: newPassword }), redeemLink);

export const createFirstAdminAction = openAction(
  z.object({ token, ...personName, email, password: newPassword.optional() }),
  createFirstAdmin,
);
