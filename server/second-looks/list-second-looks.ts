import { type Actor, fullName } from "@/domain/accounts";
import type { SecondLookRequest } from "@/domain/grading/desk-views";
import { PAGE_SIZE, type Paged } from "@/domain/paging";
import { requireTeacher } from "../access";
import { db } from "../db/client";
import { publicModuleOf } from "../sessions/snapshot";

interface QueueInput {
  sessionId: string;
  answered: boolean;
  page: number;
}

/** Oldest first. */
export async function listSecondLooks(
  actor: Actor,
  { sessionId, answered, page }: QueueInput,
): Promise<Paged<SecondLookRequest> & { timeZone: string }> {
  const session = await requireTeacher(actor, sessionId);
  const { exercises } = await publicModuleOf(session);
  const where = { sessionId, reply: answered ? { not: null } : null };
  const rows = await db().secondLook.findMany({
    where,
    orderBy: [{ createdAt: "asc" }, { userId: "asc" }, { exerciseId: "asc" }],
    skip: (page - 1) * PAGE_SIZE,
    take: PAGE_SIZE,
    include: {
      enrollment: {
        select: { teamId: true, user: { select: { firstName: true, lastName: true } } },
      },
    },
  });
  const items = rows.map(({ userId, exerciseId, message, reply, createdAt, enrollment }) => ({
    userId,
    exerciseId,
    message,
    reply,
    createdAt: +createdAt,
    teamId: enrollment.teamId,
    name: fullName(enrollment.user),
    exerciseTitle: exercises.find(({ id }) => id === exerciseId)?.title ?? exerciseId,
  }));
  return { items, page, total: await db().secondLook.count({ where }), timeZone: session.timeZone };
}
