import type { Actor } from "@/domain/accounts";
import { requireTeacher, requireUnarchived } from "../access";
import { type AuditEntry, audit } from "../audit/audit";
import { type ClassSession, db, type Prisma, transaction } from "../db/client";
import { events } from "../events";

export interface SessionChange extends Pick<AuditEntry, "action" | "subjectId" | "detail"> {
  data?: Prisma.ClassSessionUncheckedUpdateInput;
}

/** PostgreSQL runs transactions side by side: holding the row makes one session's changes take turns. */
export async function lockSession(sessionId: string): Promise<void> {
  await db().$executeRaw`UPDATE "ClassSession" SET "title" = "title" WHERE "id" = ${sessionId}`;
}

/** The frame of every decision about a session: authorise, decide, record, then tell every screen. */
export async function changeSession(
  actor: Actor,
  sessionId: string,
  decide: (session: ClassSession, now: Date) => SessionChange | Promise<SessionChange>,
  { evenIfArchived = false } = {},
): Promise<void> {
  await transaction(async (tx) => {
    await lockSession(sessionId);
    const session = await requireTeacher(actor, sessionId);
    if (!evenIfArchived) requireUnarchived(session);
    const { data, ...entry } = await decide(session, new Date());
    if (data) await tx.classSession.update({ where: { id: sessionId }, data });
    await audit(tx, { ...entry, actorId: actor.id, sessionId });
  });
  events.emit("sessionChanged", sessionId);
}
