import { ROLE_LABELS } from "@/domain/accounts";
import { email } from "@/domain/inputs";
import { audit } from "../audit/audit";
import { transaction } from "../db/client";
import { events } from "../events";

export interface Claims {
  sub: string;
  email?: string;
  email_verified?: boolean | string;
  given_name?: string;
  family_name?: string;
  name?: string;
}

/**
 * The id of the account that this identity opens, or null. An address counts only when the provider
 * has verified it. A stranger becomes a student, who sees nothing until they join a session.
 */
export async function accountForIdentity(issuer: string, claims: Claims): Promise<string | null> {
  const ssoIdentity = `${issuer} ${claims.sub}`;
  const user = await transaction(async (tx) => {
    const known = await tx.user.findUnique({ where: { ssoIdentity } });
    if (known) return known;
    const address = email.safeParse(claims.email).data;
    if (!address || String(claims.email_verified) !== "true") return null;

    const listed = await tx.user.findUnique({ where: { email: address } });
    // Schools hand a leaver's address to a newcomer, who must not inherit the account.
    if (listed?.ssoIdentity?.startsWith(`${issuer} `)) return null;
    if (listed) {
      // Whoever typed this address with a class code may not be its owner.
      const evict = listed.selfDeclared && { passwordHash: null, loginEpoch: { increment: 1 } };
      const data = { ssoIdentity, selfDeclared: false, links: { deleteMany: {} }, ...evict };
      return tx.user.update({ where: { id: listed.id }, data });
    }
    const name = {
      firstName: claims.given_name ?? "",
      lastName: claims.family_name ?? claims.name ?? address,
    };
    const created = await tx.user.create({
      data: { ...name, email: address, role: "student", ssoIdentity },
    });
    await audit(tx, {
      action: "account.created",
      actorId: created.id,
      subjectId: created.id,
      detail: ROLE_LABELS.student,
    });
    return created;
  });
  if (!user || user.disabledAt) return null;
  events.emit("accessChanged", user.id);
  return user.id;
}
