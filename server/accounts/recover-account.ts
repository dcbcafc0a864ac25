import { Refusal } from "@/domain/refusal";
import { db } from "../db/client";
import { issueLinks } from "./issue-links";

/** For the command line, whose user already holds the database: the way back in for a last admin. */
export async function recoverAccount(email: string): Promise<string[]> {
  const user = await db().user.findUnique({ where: { email: email.trim().toLowerCase() } });
  if (!user) throw new Refusal("invalid", "Aucun compte n’a cette adresse.");
  return (await issueLinks([user], { actorId: null })).map(({ url }) => url);
}
