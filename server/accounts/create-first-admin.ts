import { type PersonName, ROLE_LABELS } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { audit } from "../audit/audit";
import { hashPassword } from "../auth/passwords";
import { transaction } from "../db/client";
import { settings } from "../settings";
import { findLink } from "./links";
import { deadLink } from "./redeem-link";

export async function createFirstAdmin({
  token,
  password,
  ...person
}: PersonName & { token: string; email: string; password?: string }): Promise<{ email: string }> {
  const link = await findLink(token);
  if (!link || link.user) throw deadLink();
  if (!password && settings().PUPITRE_PASSWORDS)
    throw new Refusal("invalid", "Choisissez un mot de passe.");
  const admin = {
    ...person,
    role: "admin",
    passwordHash: password && (await hashPassword(password)),
  } as const;
  await transaction(async (tx) => {
    const used = await tx.accessLink.deleteMany({ where: { userId: null } });
    if (used.count === 0 || (await tx.user.findFirst({ where: { role: "admin" } })))
      throw deadLink();
    // They may have tried single sign-on first, which made them a student.
    const { id } = await tx.user.upsert({
      where: { email: person.email },
      create: admin,
      update: admin,
    });
    await audit(tx, {
      action: "account.created",
      actorId: id,
      subjectId: id,
      detail: ROLE_LABELS.admin,
    });
  });
  return { email: person.email };
}
