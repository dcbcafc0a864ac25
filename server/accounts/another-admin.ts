import { Refusal } from "@/domain/refusal";
import { db, type User } from "../db/client";

/** Call it inside the transaction that demotes, disables or erases someone. */
export async function requireAnotherAdmin(leaving: Pick<User, "id" | "role">): Promise<void> {
  if (leaving.role !== "admin") return;
  // Holding their rows stops two admins from removing each other at the same moment.
  await db().user.updateMany({ where: { role: "admin" }, data: { role: "admin" } });
  const other = await db().user.findFirst({
    where: {
      role: "admin",
      disabledAt: null,
      id: { not: leaving.id },
      OR: [{ passwordHash: { not: null } }, { ssoIdentity: { not: null } }],
    },
  });
  if (!other) {
    throw new Refusal(
      "conflict",
      "C’est le dernier administrateur actif : nommez-en un autre, et attendez qu’il active son compte.",
    );
  }
}
