import { CODE_KEY, emptyAnswer } from "@/domain/answers/answer";
import type { PrivateModule } from "@/domain/content/module";
import { db, transaction } from "@/server/db/client";
import { createDraft } from "@/server/drafts/create-draft";
import { loginCookie, makeClass } from "@/tests/support/factories";
import { CODE_EXERCISE, type Person } from "./student";

export interface People {
  sessionId: string;
  instructor: Omit<Person, "teamId">;
  students: Person[];
}

/** An open session in pairs. Each draft starts as the reference solution, so that every check runs to its end. */
export async function makePeople(count: number): Promise<People> {
  const { sessionId, instructor, students, session } = await makeClass({
    students: count,
    inPairs: true,
  });
  const { privateJson } = await db().moduleSnapshot.findUniqueOrThrow({
    where: { hash: (await session()).snapshotHash },
  });
  const { solution = "" } =
    (JSON.parse(privateJson) as PrivateModule).exercises[CODE_EXERCISE] ?? {};
  const answer = { ...emptyAnswer(), texts: { [CODE_KEY]: solution } };

  const people: Person[] = [];
  await transaction(async (tx) => {
    for (const [index, { id, teamId: ownTeamId }] of students.entries()) {
      const teamId = students[index - (index % 2)]?.teamId ?? ownTeamId;
      if (teamId === ownTeamId) await createDraft(teamId, CODE_EXERCISE, answer);
      else await tx.enrollment.updateMany({ where: { sessionId, userId: id }, data: { teamId } });
      people.push({ id, teamId, cookie: (await loginCookie({ id })).header });
    }
    await tx.team.deleteMany({ where: { sessionId, members: { none: {} } } });
  });
  const cookie = (await loginCookie(instructor)).header;
  return { sessionId, instructor: { id: instructor.id, cookie }, students: people };
}
