import type { Actor } from "@/domain/accounts";
import { starKey, type StarRef } from "@/domain/restitution/stars";
import { requireTeacher } from "../access";
import { db } from "../db/client";

export async function isStarred(actor: Actor, ref: StarRef): Promise<boolean> {
  const { sessionId, teamId, exerciseId } = ref;
  await requireTeacher(actor, sessionId);
  const where = { teamId, exerciseId, key: starKey(ref), team: { sessionId } };
  return (await db().star.count({ where })) > 0;
}
