import { type Actor, byName, fullName } from "@/domain/accounts";
import { personalBarrier } from "@/domain/corrige-gate";
import { type Paged, pageOf, search } from "@/domain/paging";
import { teamDeadline } from "@/domain/phases";
import type { SessionLine, StudentLine } from "@/domain/session-views";
import { requireTeacher } from "../access";
import { accountLine } from "../accounts/account-line";
import { standings } from "../corriges/standings";
import { whoCouldSeeCorrige } from "../corriges/who-could-see";
import { db } from "../db/client";
import { sessionLine } from "../sessions/session-line";

export interface ClassList {
  session: SessionLine;
  students: Paged<StudentLine>;
  enrolled: number;
  notActivated: number;
}

export async function listStudents(
  actor: Actor,
  { sessionId, query, page }: { sessionId: string; query: string; page: number },
): Promise<ClassList> {
  const session = await requireTeacher(actor, sessionId);
  const now = new Date();
  const classEnd = teamDeadline(session, [], now)?.getTime();
  const users = await db().user.findMany({
    where: { role: "student", enrollments: { some: { sessionId } } },
  });
  const everyone = await standings(session, now);
  const couldSee = await whoCouldSeeCorrige(session, [...everyone.values()]);
  const lines = users.sort(byName).flatMap((user): StudentLine[] => {
    const standing = everyone.get(user.id);
    if (!standing) return [];
    const {
      enrollment: { group, joinedByCode, extraMinutes },
      phase,
      present,
      deadline,
    } = standing;
    const ownDeadline = deadline?.getTime() === classEnd ? null : deadline;
    const gate = {
      barrier: personalBarrier(standing),
      canGetTime: !couldSee.has(user.id),
    };
    return [
      {
        ...accountLine(user),
        ...gate,
        group,
        joinedByCode,
        extraMinutes,
        phase,
        present,
        ownDeadline,
      },
    ];
  });
  return {
    session: await sessionLine(session, now),
    students: pageOf(
      search(lines, query, (line) => `${fullName(line)} ${line.email} ${line.group ?? ""}`),
      page,
    ),
    enrolled: lines.length,
    notActivated: lines.filter(({ state }) => state === "invited").length,
  };
}
