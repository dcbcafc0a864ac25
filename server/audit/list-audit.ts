import { type Actor, fullName } from "@/domain/accounts";
import { AUDIT_LABELS, type AuditAction } from "@/domain/audit";
import { PAGE_SIZE, type Paged } from "@/domain/paging";
import { requireAdmin } from "../access";
import { db } from "../db/client";

export interface AuditLine {
  id: string;
  at: Date;
  label: string;
  actor: string;
  subject: string;
  session: string;
  detail: string;
}

export async function listAudit(
  actor: Actor,
  { page, sessionId }: { page: number; sessionId?: string },
): Promise<Paged<AuditLine>> {
  requireAdmin(actor);
  const where = { sessionId };
  const events = await db().auditEvent.findMany({
    where,
    orderBy: { at: "desc" },
    skip: (page - 1) * PAGE_SIZE,
    take: PAGE_SIZE,
  });
  const people = await db().user.findMany({
    where: { id: { in: events.flatMap((event) => [event.actorId ?? "", event.subjectId ?? ""]) } },
  });
  const sessions = await db().classSession.findMany({
    where: { id: { in: events.map((event) => event.sessionId ?? "") } },
  });
  const names = new Map([
    ...people.map((person) => [person.id, fullName(person)] as const),
    ...sessions.map((session) => [session.id, session.title] as const),
  ]);
  const nameOf = (id: string | null, gone: string): string => (id ? (names.get(id) ?? gone) : "");
  return {
    page,
    total: await db().auditEvent.count({ where }),
    items: events.map((event) => ({
      id: event.id,
      at: event.at,
      label: AUDIT_LABELS[event.action as AuditAction],
      actor: nameOf(event.actorId, "Compte effacé") || "Pupitre",
      subject: nameOf(event.subjectId, "Compte effacé"),
      session: nameOf(event.sessionId, "Séance effacée"),
      detail: event.detail,
    })),
  };
}
