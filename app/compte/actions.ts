"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { newPassword } from "@/domain/inputs";
import { changePassword } from "@/server/accounts/change-password";

export const changePasswordAction = action(
  z.object({ current: z.string().max(200), password: newPassword }),
  changePassword,
);
