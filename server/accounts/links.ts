import { createHash, randomBytes } from "node:crypto";
import { type AccessLink, db, type User } from "../db/client";
import { instance } from "../instance";

const DAY_MS = 24 * 60 * 60 * 1000;
const INVITATION_DAYS = 30;
const RESET_DAYS = 2;

export interface NewLink {
  url: string;
  expiresInDays: number;
  row: AccessLink;
}

function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** Null stands for the first admin. The row holds only a hash, so the link can be shown just once. */
export function newLink(holder: User | null): NewLink {
  const expiresInDays = holder && !holder.passwordHash ? INVITATION_DAYS : RESET_DAYS;
  const token = randomBytes(24).toString("base64url");
  const expiresAt = new Date(Date.now() + expiresInDays * DAY_MS);
  return {
    url: `${instance.address}/acces/${token}`,
    expiresInDays,
    row: { tokenHash: hashToken(token), userId: holder?.id ?? null, expiresAt },
  };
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
