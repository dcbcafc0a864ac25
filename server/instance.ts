import { createHash, randomBytes } from "node:crypto";
import { db } from "./db/client";
import { settings } from "./settings";
import { singleton } from "./singleton";

const LOGIN_SECRET_KEY = "secret.login";

export interface DemoAccount {
  label: string;
  email: string;
  password: string;
}

/** What this running server is, as start-up found it. */
export interface Instance {
  /** Where users reach it. Never stored, so that it may change at each start. */
  address: string;
  secret: string;
  /** Set by the demo command alone. */
  demoAccounts?: DemoAccount[];
}

export const instance = singleton<Instance>("instance", () => ({ address: "", secret: "" }));

/** Made on the first start and kept in the database, where every replica finds it. */
export async function loadSecret(): Promise<void> {
  const { value } = await db().setting.upsert({
    where: { key: LOGIN_SECRET_KEY },
    create: { key: LOGIN_SECRET_KEY, value: randomBytes(32).toString("base64url") },
    update: { key: LOGIN_SECRET_KEY },
  });
  instance.secret = value;
}

export function isHttps(): boolean {
  return settings().PUPITRE_PUBLIC_URL?.startsWith("https:") ?? false;
}

/** Cookies ignore ports: a name of its own keeps a demo from signing anyone out of the real site. */
export function loginCookieName(): string {
  const tag = createHash("sha256").update(instance.secret).digest("hex").slice(0, 8);
  return `${isHttps() ? "__Host-" : ""}pupitre-${tag}`;
}
