import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { checkPassword } from "../auth/check-password";
import { hashPassword } from "../auth/passwords";
import { db } from "../db/client";
import { events } from "../events";

/** Ends every login of theirs, this one included. */
export async function changePassword(
  actor: Actor,
  { current, password }: { current: string; password: string },
): Promise<{ email: string }> {
  if (!(await checkPassword(actor.email, current, actor.id))) {
    throw new Refusal("conflict", "Le mot de passe actuel est incorrect.");
  }
  await db().user.update({
    where: { id: actor.id },
    data: {
      passwordHash: await hashPassword(password),
      loginEpoch: { increment: 1 },
      links: { deleteMany: {} },
    },
  });
  events.emit("accessChanged", actor.id);
  return { email: actor.email };
}
