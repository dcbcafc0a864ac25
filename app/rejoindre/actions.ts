"use server";

import { z } from "zod";
import { action, openAction } from "@/app/action";
import { email, newPassword, personName, requiredText } from "@/domain/inputs";
import { joinByCode, signUpByCode } from "@/server/enrollments/join-by-code";

const code = requiredText("Code de la séance", 30);

export const joinByCodeAction = action(z.object({ code }), joinByCode);

export const signUpByCodeAction = openAction(
  z.object({ code, ...personName, email, password: newPassword }),
  signUpByCode,
);
