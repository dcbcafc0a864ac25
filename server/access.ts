import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { type ClassSession, db, type Enrollment, type Prisma } from "./db/client";

/** One wording for "not yours" and "no such thing", so that neither tells what exists. */
export function forbidden(): Refusal {
  return new Refusal("forbidden", "Cet élément n’existe pas, ou vous n’y avez pas accès.");
}

export function requireAdmin(actor: Actor): void {
  if (actor.role !== "admin") throw forbidden();
}

export function requireStaff(actor: Actor): void {
  if (actor.role === "student") throw forbidden();
}

/** An instructor teaches the sessions that name them; an admin may teach any. */
export function taughtBy(actor: Actor): Prisma.ClassSessionWhereInput {
  return actor.role === "admin" ? {} : { instructors: { some: { userId: actor.id } } };
}

export async function requireTeacher(actor: Actor, sessionId: string): Promise<ClassSession> {
  requireStaff(actor);
  const session = await db().classSession.findFirst({
    where: { id: sessionId, ...taughtBy(actor) },
  });
  if (!session) throw forbidden();
  return session;
}

export function requireUnarchived({ archivedAt }: ClassSession): void {
  if (archivedAt) throw new Refusal("conflict", "Cette séance est archivée.");
}

export async function requireStudent(
  actor: Actor,
  sessionId: string,
): Promise<Enrollment & { session: ClassSession }> {
  if (actor.role !== "student") throw forbidden();
  const enrollment = await db().enrollment.findUnique({
    where: { sessionId_userId: { sessionId, userId: actor.id } },
    include: { session: true },
  });
  if (!enrollment) throw forbidden();
  return enrollment;
}
