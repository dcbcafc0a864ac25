import { randomUUID } from "node:crypto";
import { encode } from "next-auth/jwt";
import type { Actor, Role } from "@/domain/accounts";
import { type Answer, emptyAnswer } from "@/domain/answers/answer";
import type { SessionPlan } from "@/domain/session-plan";
import { unlockCorriges } from "@/server/corriges/unlock-corriges";
import { db } from "@/server/db/client";
import { addEnrollments } from "@/server/enrollments/add-enrollments";
import { instance, loginCookieName } from "@/server/instance";
import { closeSession } from "@/server/sessions/close-session";
import { createSession } from "@/server/sessions/create-session";
import { holdRestitution } from "@/server/sessions/hold-restitution";
import { openSession } from "@/server/sessions/open-session";
import { publishGrades } from "@/server/sessions/publish-grades";

const NAMES = [
  "Alice Aubert",
  "Bilal Benali",
  "Chloé Caron",
  "David Diallo",
  "Emma Étienne",
  "Farid Faure",
];

export async function makeUser(role: Role, name = "Camille Martin", extra = {}): Promise<Actor> {
  const [firstName = "", lastName = ""] = name.split(" ");
  return db().user.create({
    data: {
      role,
      firstName,
      lastName,
      email: `${randomUUID().slice(0, 13)}@example.org`,
      ...extra,
    },
    select: { id: true, email: true, role: true, firstName: true, lastName: true },
  });
}

export function makePlan(instructor: Actor, changes: Partial<SessionPlan> = {}): SessionPlan {
  return {
    title: "Architecture, groupe A",
    moduleId: "architecture-multi-agents",
    instructorIds: [instructor.id],
    startsAt: "2040-03-12T14:00",
    durationMinutes: 90,
    restitutionAt: "",
    timeZone: "Europe/Paris",
    inPairs: false,
    scheduled: false,
    ...changes,
  };
}

const STEPS = [
  ["open", openSession],
  ["closed", closeSession],
  ["debriefed", holdRestitution],
  ["unlocked", unlockCorriges],
  ["published", publishGrades],
] as const;

export type Stage = "waiting" | (typeof STEPS)[number][0];
export type TestStudent = Actor & { teamId: string };
export type TestClass = Awaited<ReturnType<typeof makeClass>>;

/** A session with its people. `paired` puts the first two students in one team. */
export async function makeClass({
  students: count = 2,
  stage = "open",
  paired = false,
  ...plan
}: { students?: number; stage?: Stage; paired?: boolean } & Partial<SessionPlan> = {}) {
  const admin = await makeUser("admin", "Adèle Arnaud");
  const instructor = await makeUser("instructor", "Inès Imbert");
  const { id: sessionId } = await createSession(
    admin,
    makePlan(instructor, { inPairs: paired, ...plan }),
  );
  const people = [];
  for (let index = 0; index < count; index++)
    people.push(await makeUser("student", NAMES[index] ?? `Élève N${index}`));
  await addEnrollments(
    sessionId,
    people.map(({ id }) => ({ userId: id })),
  );
  const rows = await db().enrollment.findMany({ where: { sessionId } });
  const teams = new Map(rows.map((row) => [row.userId, row.teamId]));
  const students: TestStudent[] = people.map((person) => ({
    ...person,
    teamId: teams.get(person.id)!,
  }));
  if (paired) {
    students[1]!.teamId = students[0]!.teamId;
    await db().enrollment.updateMany({
      where: { sessionId, userId: students[1]!.id },
      data: { teamId: students[0]!.teamId },
    });
  }

  let done = 0;
  /** Takes the instructor's steps, from where this helper left off, up to `target`. */
  async function advanceTo(target: Stage) {
    const last = STEPS.findIndex(([name]) => name === target);
    for (; done <= last; done++) await STEPS[done]![1](instructor, { sessionId });
  }
  await advanceTo(stage);
  const session = () => db().classSession.findUniqueOrThrow({ where: { id: sessionId } });
  return { sessionId, admin, instructor, students, advanceTo, session };
}

/** A stored submission, with no draft behind it. */
export async function makeSubmission(
  student: TestStudent,
  exerciseId = "decomposition",
  answer: Partial<Answer> = {},
  extra = {},
) {
  const { teamId } = student;
  return db().submission.create({
    data: {
      teamId,
      exerciseId,
      kind: "manual",
      answerJson: JSON.stringify({ ...emptyAnswer(), ...answer }),
      draftSeq: await db().submission.count({ where: { teamId, exerciseId } }),
      submittedById: student.id,
      checkState: "none",
      ...extra,
    },
  });
}

/** The cookie that signing in would have set. */
export async function loginCookie(user: { id: string }, maxAge = 3600) {
  const { loginEpoch } = await db().user.findUniqueOrThrow({ where: { id: user.id } });
  const value = await encode({
    token: { sub: user.id, epoch: loginEpoch },
    secret: instance.secret,
    maxAge,
  });
  return { name: loginCookieName(), value, header: `${loginCookieName()}=${value}` };
}
