import type { Actor } from "@/domain/accounts";
import { MINUTE_MS, phaseOf } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { requireTeacher } from "../access";
import { changeSession } from "./change-session";
import { refreshWaitingSnapshots } from "./refresh-waiting-snapshots";

export async function openSession(
  actor: Actor,
  { sessionId }: { sessionId: string },
): Promise<void> {
  await requireTeacher(actor, sessionId);
  await refreshWaitingSnapshots();
  await changeSession(actor, sessionId, (session, now) => {
    if (phaseOf(session, now) !== "waiting")
      throw new Refusal("conflict", "La séance a déjà démarré.");
    const endsAt = new Date(+now + session.durationMinutes * MINUTE_MS);
    return { action: "session.opened", data: { opensAt: now, endsAt } };
  });
}
