import { forbidden } from "../access";
import { db, type Enrollment, type User } from "../db/client";

export interface StudentRef {
  sessionId: string;
  userId: string;
}

/** A student of this session, for an operation that has already authorised its teacher. Never staff. */
export async function studentOf({
  sessionId,
  userId,
}: StudentRef): Promise<Enrollment & { user: User }> {
  const enrollment = await db().enrollment.findUnique({
    where: { sessionId_userId: { sessionId, userId } },
    include: { user: true },
  });
  if (enrollment?.user.role !== "student") throw forbidden();
  return enrollment;
}

export async function updateEnrollment(
  { sessionId, userId }: StudentRef,
  data: Partial<Enrollment>,
): Promise<void> {
  await db().enrollment.update({ where: { sessionId_userId: { sessionId, userId } }, data });
}
