import { callers } from "./caller";
import { channel } from "./channel";

/** One for each tab of a student. */
export interface Presence {
  userId: string;
  teamId: string;
  /** The last exercise that they opened. */
  exerciseId?: string;
}

export function presenceHere(sessionId: string): Presence[] {
  return [...callers].flatMap(({ actor, seats }) => {
    const { teamId, exerciseId } = seats.get(sessionId) ?? {};
    return teamId ? [{ userId: actor.id, teamId, exerciseId }] : [];
  });
}

/** Who is connected, on every replica that answers. Authorises nobody. */
export async function presenceIn(sessionId: string): Promise<Presence[]> {
  const { io, hasReplicas } = channel;
  const elsewhere = await new Promise<Presence[][]>((resolve) => {
    if (!io || !hasReplicas) return resolve([]);
    io.serverSideEmit("presence", sessionId, (_: unknown, answers: Presence[][]) =>
      resolve(answers),
    );
  });
  return [...presenceHere(sessionId), ...elsewhere.flat()];
}
