import { db } from "../db/client";
import { createLinks } from "./links";

/** For the terminal, as long as there is no admin. */
export async function firstAdminLink(): Promise<string | undefined> {
  if (await db().user.findFirst({ where: { role: "admin" } })) return undefined;
  return (await createLinks([null]))[0];
}
