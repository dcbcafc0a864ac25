"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { email, id } from "@/domain/inputs";
import { RETENTION_CHOICES } from "@/domain/retention";
import { erasePerson } from "@/server/privacy/erase-person";
import { setRetention } from "@/server/privacy/set-retention";

export const erasePersonAction = action(z.object({ userId: id, email }), erasePerson);
export const setRetentionAction = action(
  z.object({ months: z.literal(RETENTION_CHOICES), erasing: z.int().min(0) }),
  setRetention,
);
