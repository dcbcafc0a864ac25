import { createHash, randomBytes } from "node:crypto";
import { type AccessLink, db, type User } from "../db/client";
import { instance } from "../instance";

const DAY_MS = 24 * 60 * 60 * 1000;
export const INVITATION_DAYS = 30;
export const RESET_DAYS = 2;

export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/**
 * One new link for each holder, in place of their earlier one; null stands for the first admin.
 * Only a hash is stored, so a link can be shown once.
 */
export async function createLinks(
  holders: (Pick<User, "id" | "passwordHash"> | null)[],
): Promise<string[]> {
  const links = holders.map((holder) => {
    const days = holder && !holder.passwordHash ? INVITATION_DAYS : RESET_DAYS;
    const token = randomBytes(24).toString("base64url");
    const row = {
      tokenHash: hashToken(token),
      userId: holder?.id,
      expiresAt: new Date(Date.now() + days * DAY_MS),
    };
    return { token, row };
  });
  await db().accessLink.deleteMany({
    where: { userId: { in: links.flatMap(({ row }) => row.userId ?? []) } },
  });
  await db().accessLink.createMany({ data: links.map(({ row }) => row) });
  return links.map(({ token }) => `${instance.address}/acces/${token}`);
}

export async function findLink(
  token: string,
): Promise<(AccessLink & { user: User | null }) | null> {
  const link = await db().accessLink.findUnique({
    where: { tokenHash: hashToken(token) },
    include: { user: true },
  });
  if (!link || link.expiresAt <= new Date() || link.user?.disabledAt) return null;
  return link;
}
