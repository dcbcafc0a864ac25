import { fullName } from "@/domain/accounts";
import type { IssuedLink } from "@/domain/issued-link";
import { Refusal } from "@/domain/refusal";
import { auditMany } from "../audit/audit";
import { transaction, type User } from "../db/client";
import { newLink } from "./links";
import { mailLinks } from "./mail-links";

interface Issuer {
  actorId: string | null;
  sessionId?: string;
  /** A whole class's invitations leave alone those already handed out. */
  keepEarlier?: boolean;
}

/** Stores, then mails. Authorises nobody. */
export async function issueLinks(
  holders: User[],
  { keepEarlier, ...issuer }: Issuer,
): Promise<IssuedLink[]> {
  if (holders.some((holder) => holder.disabledAt))
    throw new Refusal("conflict", "Ce compte est désactivé.");
  const links = holders.map((holder) => ({ holder, ...newLink(holder) }));
  await transaction(async (tx) => {
    if (!keepEarlier)
      await tx.accessLink.deleteMany({ where: { userId: { in: holders.map(({ id }) => id) } } });
    await tx.accessLink.createMany({ data: links.map(({ row }) => row) });
    await auditMany(
      tx,
      holders.map(({ id }) => ({ ...issuer, action: "account.linkIssued", subjectId: id })),
    );
  });
  return mailLinks(
    links.map(({ holder, url, expiresInDays }) => ({
      name: fullName(holder),
      email: holder.email,
      url,
      expiresInDays,
      delivery: "by_hand",
    })),
  );
}
