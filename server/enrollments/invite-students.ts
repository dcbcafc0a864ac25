import { type Actor, byName } from "@/domain/accounts";
import type { IssuedLink } from "@/domain/issued-link";
import { requireTeacher } from "../access";
import { issueLinks } from "../accounts/issue-links";
import { db } from "../db/client";

/** A link for each student of the session who has not activated their account. */
export async function inviteStudents(
  actor: Actor,
  { sessionId }: { sessionId: string },
): Promise<IssuedLink[]> {
  await requireTeacher(actor, sessionId);
  const students = await db().user.findMany({
    where: {
      role: "student",
      disabledAt: null,
      passwordHash: null,
      ssoIdentity: null,
      enrollments: { some: { sessionId } },
    },
  });
  return issueLinks(students.sort(byName), { actorId: actor.id, sessionId, keepEarlier: true });
}
