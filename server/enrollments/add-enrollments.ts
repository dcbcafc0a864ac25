import { randomUUID } from "node:crypto";
import { db } from "../db/client";

/** Each starts in a team of their own. Authorises nobody. */
export async function addEnrollments(
  sessionId: string,
  students: { userId: string; group?: string; joinedByCode?: boolean }[],
): Promise<void> {
  const rows = students.map((student) => ({ ...student, sessionId, teamId: randomUUID() }));
  await db().team.createMany({ data: rows.map(({ teamId }) => ({ id: teamId, sessionId })) });
  await db().enrollment.createMany({ data: rows });
}
