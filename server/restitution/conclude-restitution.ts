import type { Actor } from "@/domain/accounts";
import { requireTeacher } from "../access";
import { unlockCorriges } from "../corriges/unlock-corriges";
import { holdRestitution } from "../sessions/hold-restitution";

export async function concludeRestitution(
  actor: Actor,
  { sessionId }: { sessionId: string },
): Promise<void> {
  const { restitutionHeldAt } = await requireTeacher(actor, sessionId);
  if (!restitutionHeldAt) await holdRestitution(actor, { sessionId });
  await unlockCorriges(actor, { sessionId });
}
