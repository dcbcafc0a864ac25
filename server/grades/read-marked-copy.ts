import type { Actor } from "@/domain/accounts";
import { BARRIER_MESSAGES } from "@/domain/corrige-gate";
import type { MarkedCopy } from "@/domain/grading/views";
import { forbidden, requireStudent } from "../access";
import { studentStatus } from "../sessions/student-status";
import { loadMarkedCopies } from "./load-marked-copies";

export type OwnCopy = { copy: MarkedCopy } | { copy: null; reason: string };

/** A student's own marked copy, or why they cannot have it yet. */
export async function readMarkedCopy(actor: Actor, sessionId: string): Promise<OwnCopy> {
  const { session } = await requireStudent(actor, sessionId);
  const { gradesVisible, barrier } = await studentStatus(actor, sessionId);
  if (!gradesVisible) {
    const reason =
      session.gradesPublishedAt && barrier
        ? BARRIER_MESSAGES[barrier]
        : "Les notes ne sont pas encore publiées.";
    return { copy: null, reason };
  }
  const [copy] = await loadMarkedCopies(actor, session, [actor.id]);
  if (!copy) throw forbidden();
  return { copy };
}
