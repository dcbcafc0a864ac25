import type { Actor } from "@/domain/accounts";
import { requireTeacher } from "../access";
import { loadCopies } from "../grades/load-copies";

export async function findCountedCopy(
  actor: Actor,
  { sessionId, teamId, exerciseId }: { sessionId: string; teamId: string; exerciseId: string },
): Promise<string | null> {
  await requireTeacher(actor, sessionId);
  const [copy] = (await loadCopies({ sessionId, exerciseId, teamIds: [teamId] })).values();
  return copy?.counted?.id ?? null;
}
