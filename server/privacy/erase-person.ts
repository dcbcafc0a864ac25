import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { forbidden, requireAdmin } from "../access";
import { requireAnotherAdmin } from "../accounts/another-admin";
import { audit } from "../audit/audit";
import { transaction } from "../db/client";
import { dropEnrollment } from "../enrollments/drop-enrollment";
import { events } from "../events";
import { lockSession } from "../sessions/change-session";
import { dropDeletedPages } from "./drop-deleted-pages";

/** Erases an account and all that is theirs alone. What they did with a partner stays the partner's. */
export async function erasePerson(
  actor: Actor,
  { userId, email }: { userId: string; email: string },
): Promise<void> {
  requireAdmin(actor);
  const sessionIds = await transaction(async (tx) => {
    const user = await tx.user.findUnique({ where: { id: userId } });
    if (!user) throw forbidden();
    if (user.email !== email) {
      throw new Refusal(
        "invalid",
        "Cette adresse n’est pas celle du compte : rien n’a été effacé.",
      );
    }
    await requireAnotherAdmin(user);

    const theirs = { where: { userId }, orderBy: { sessionId: "asc" } } as const;
    // No pair forms or splits meanwhile.
    for (const { sessionId } of await tx.enrollment.findMany(theirs)) await lockSession(sessionId);
    const enrollments = await tx.enrollment.findMany(theirs);
    for (const enrollment of enrollments) await dropEnrollment(enrollment);

    await tx.user.delete({ where: { id: userId } });
    await tx.submission.updateMany({
      where: { submittedById: userId },
      data: { submittedById: null },
    });
    // The log keeps that something was done, but not their marks nor their extra time.
    await tx.auditEvent.updateMany({ where: { subjectId: userId }, data: { detail: "" } });
    await audit(tx, { action: "account.erased", actorId: actor.id, subjectId: userId });
    return enrollments.map(({ sessionId }) => sessionId);
  });
  events.emit("accessChanged", userId);
  for (const sessionId of sessionIds) events.emit("sessionChanged", sessionId);
  await dropDeletedPages();
}
