import { type Actor, type PersonName, type Role, ROLE_LABELS } from "@/domain/accounts";
import type { IssuedLink } from "@/domain/issued-link";
import { requireAdmin } from "../access";
import { audit } from "../audit/audit";
import { transaction } from "../db/client";
import { issueLinks } from "./issue-links";
import { refuseTakenAddress } from "./taken-address";

export async function inviteAccount(
  actor: Actor,
  person: PersonName & { email: string; role: Role },
): Promise<IssuedLink[]> {
  requireAdmin(actor);
  const user = await transaction(async (tx) => {
    const created = await tx.user.create({ data: person }).catch(refuseTakenAddress());
    await audit(tx, {
      action: "account.created",
      actorId: actor.id,
      subjectId: created.id,
      detail: ROLE_LABELS[person.role],
    });
    return created;
  });
  return issueLinks([user], { actorId: actor.id });
}
