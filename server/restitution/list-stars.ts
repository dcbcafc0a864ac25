import type { Actor } from "@/domain/accounts";
import { type StarLine, starTarget } from "@/domain/restitution/stars";
import { formatTime } from "@/domain/time";
import { requireTeacher } from "../access";
import { db } from "../db/client";

/** What is starred and when, and nothing of what it says: the page may be on the projector already. */
export async function listStars(actor: Actor, sessionId: string): Promise<StarLine[]> {
  const { timeZone } = await requireTeacher(actor, sessionId);
  const stars = await db().star.findMany({
    where: { team: { sessionId } },
    orderBy: { createdAt: "asc" },
    omit: { shownJson: true },
  });
  return stars.map(({ teamId, exerciseId, key, createdAt }) => ({
    star: { sessionId, teamId, exerciseId, ...starTarget(key) },
    time: formatTime(createdAt, timeZone),
  }));
}
