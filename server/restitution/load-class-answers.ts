import type { Starred } from "@/domain/restitution/slides";
import { db } from "../db/client";
import { loadCopies } from "../grades/load-copies";
import type { Audience } from "./audience";

/** The copy that counts, for each team whose time is over. */
export async function countedIds(
  { session, finished }: Audience,
  exerciseId: string,
): Promise<string[]> {
  const teams = new Set(finished.map(({ enrollment }) => enrollment.teamId));
  const copies = await loadCopies({ sessionId: session.id, exerciseId });
  return [...copies.values()].flatMap(({ teamId, counted }) =>
    counted && teams.has(teamId) ? counted.id : [],
  );
}

export async function loadStarred(
  sessionId: string,
  exerciseId: string,
  kind: Starred["kind"],
): Promise<Starred[]> {
  const stars = await db().star.findMany({
    where: { exerciseId, key: { startsWith: kind }, team: { sessionId } },
    orderBy: { createdAt: "asc" },
  });
  return stars.flatMap(({ shownJson }) => JSON.parse(shownJson) as Starred[]);
}
