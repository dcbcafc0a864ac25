import { db } from "../db/client";
import { newLink } from "./links";

/** For the terminal, as long as there is no admin. */
export async function firstAdminLink(): Promise<string | undefined> {
  if (await db().user.findFirst({ where: { role: "admin" } })) return undefined;
  const { url, row } = newLink(null);
  await db().accessLink.create({ data: row });
  return url;
}
