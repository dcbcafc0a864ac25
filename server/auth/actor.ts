import { parse } from "cookie";
import { LRUCache } from "lru-cache";
import { decode } from "next-auth/jwt";
import type { Actor } from "@/domain/accounts";
import { db } from "../db/client";
import { instance, loginCookieName } from "../instance";

export const LOGIN_SECONDS = 12 * 60 * 60;

/** What a cookie proves. The role is not in it: that is read from the database at each request. */
export interface Login {
  userId: string;
  epoch: number;
  /** Epoch milliseconds. */
  expiresAt: number;
}

// Decrypting costs more than the query that follows it.
const decoded = new LRUCache<string, Login>({ max: 10_000 });

export async function loginFromCookies(header: string | null | undefined): Promise<Login | null> {
  const token = parse(header ?? "")[loginCookieName()];
  if (!token) return null;
  const known = decoded.get(token);
  if (known) return known;
  const claims = await decode({ token, secret: instance.secret }).catch(() => null);
  if (!claims?.sub) return null;
  const login = {
    userId: claims.sub,
    epoch: Number(claims.epoch),
    expiresAt: Number(claims.exp) * 1000,
  };
  decoded.set(token, login);
  return login;
}

export async function actorOfLogin(login: Login): Promise<Actor | null> {
  if (login.expiresAt <= Date.now()) return null;
  const user = await db().user.findUnique({ where: { id: login.userId } });
  if (!user || user.disabledAt || user.loginEpoch !== login.epoch) return null;
  const { id, email, role, firstName, lastName } = user;
  return { id, email, role, firstName, lastName };
}

export async function actorFromCookies(header: string | null | undefined): Promise<Actor | null> {
  const login = await loginFromCookies(header);
  return login && actorOfLogin(login);
}
