import { type Actor, fullName } from "@/domain/accounts";
import { type Paged, pageOf, search } from "@/domain/paging";
import { isRunning, phaseOf } from "@/domain/phases";
import type { SessionLine } from "@/domain/session-views";
import { requireStaff, taughtBy } from "../access";
import { type ClassSession, db } from "../db/client";
import { sessionLine } from "./session-line";

export interface TaughtSession extends SessionLine {
  instructors: string[];
  students: number;
}

/** Those under way first, then the latest. */
export async function listSessions(
  actor: Actor,
  { archived, query, page }: { archived: boolean; query: string; page: number },
): Promise<Paged<TaughtSession>> {
  requireStaff(actor);
  const now = new Date();
  const all = await db().classSession.findMany({
    where: { ...taughtBy(actor), archivedAt: archived ? { not: null } : null },
    orderBy: { startsAt: "desc" },
    include: {
      instructors: { select: { user: { select: { firstName: true, lastName: true } } } },
      _count: { select: { enrollments: true } },
    },
  });
  const running = (session: ClassSession): number => Number(isRunning(phaseOf(session, now)));
  const namesOf = (session: (typeof all)[number]): string[] =>
    session.instructors.map(({ user }) => fullName(user));
  const found = search(all, query, (session) => [session.title, ...namesOf(session)].join(" "));
  const shown = pageOf(
    found.sort((a, b) => running(b) - running(a)),
    page,
  );
  const items: TaughtSession[] = [];
  for (const session of shown.items) {
    items.push({
      ...(await sessionLine(session, now)),
      instructors: namesOf(session),
      students: session._count.enrollments,
    });
  }
  return { ...shown, items };
}
