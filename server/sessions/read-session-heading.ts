import type { Actor } from "@/domain/accounts";
import { type Phase, phaseOf } from "@/domain/phases";
import { requireTeacher } from "../access";

export async function readSessionHeading(
  actor: Actor,
  sessionId: string,
): Promise<{ title: string; phase: Phase; inPairs: boolean; archived: boolean }> {
  const session = await requireTeacher(actor, sessionId);
  const { title, inPairs, archivedAt } = session;
  return { title, inPairs, phase: phaseOf(session, new Date()), archived: archivedAt !== null };
}
