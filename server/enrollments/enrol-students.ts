import { randomUUID } from "node:crypto";
import type { Actor } from "@/domain/accounts";
import { counted } from "@/domain/plural";
import type { EnrolOutcome, RosterStudent } from "@/domain/rosters/roster";
import { forbidden, requireTeacher, requireUnarchived } from "../access";
import { audit } from "../audit/audit";
import { db, transaction, type User } from "../db/client";
import { events } from "../events";
import { lockSession } from "../sessions/change-session";
import { addEnrollments } from "./add-enrollments";

interface Planned {
  student: RosterStudent;
  outcome: EnrolOutcome;
  user?: User;
}

/** A list vouches for a self-declared account's name, and fills in a missing number. It renames nobody else. */
function accountChanges(user: User, student: RosterStudent): Partial<User> | undefined {
  const { firstName, lastName, studentNumber } = student;
  const renamed =
    user.selfDeclared &&
    lastName !== "" &&
    (user.firstName !== firstName || user.lastName !== lastName);
  const renumbered = studentNumber !== undefined && studentNumber !== user.studentNumber;
  return renamed || renumbered
    ? { ...(renamed && { firstName, lastName }), studentNumber }
    : undefined;
}

async function plan(sessionId: string, students: RosterStudent[]): Promise<Planned[]> {
  const found = await db().user.findMany({
    where: { email: { in: students.map(({ email }) => email) } },
  });
  const users = new Map(found.map((user) => [user.email, user]));
  const enrollments = new Map(
    (await db().enrollment.findMany({ where: { sessionId } })).map((row) => [row.userId, row]),
  );
  return students.map((student) => {
    const user = users.get(student.email);
    if (!user) return { student, outcome: "created" };
    if (user.role !== "student") return { student, outcome: "staff" };
    const enrollment = enrollments.get(user.id);
    if (!enrollment) return { student, user, outcome: "enrolled" };
    const regrouped = student.group !== undefined && student.group !== enrollment.group;
    return {
      student,
      user,
      outcome: regrouped || accountChanges(user, student) ? "updated" : "unchanged",
    };
  });
}

async function write(sessionId: string, planned: Planned[]): Promise<void> {
  const rows = planned.map((each) => ({ ...each, userId: each.user?.id ?? randomUUID() }));
  await db().user.createMany({
    data: rows
      .filter(({ outcome }) => outcome === "created")
      .map(({ userId, student: { email, firstName, lastName, studentNumber } }) => ({
        id: userId,
        role: "student",
        email,
        firstName,
        lastName,
        studentNumber,
      })),
  });
  const newcomers = rows.filter(({ outcome }) => outcome === "created" || outcome === "enrolled");
  await addEnrollments(
    sessionId,
    newcomers.map(({ userId, student }) => ({ userId, group: student.group })),
  );
  for (const { user, userId, student, outcome } of rows) {
    const data = user && accountChanges(user, student);
    if (data) await db().user.update({ where: { id: userId }, data });
    if (outcome === "updated" && student.group) {
      await db().enrollment.updateMany({
        where: { sessionId, userId },
        data: { group: student.group },
      });
    }
  }
}

/**
 * Gives what happens to each student, in order. Doing it twice changes nothing.
 * The actor is null for the command line, whose user already holds the database.
 */
export async function enrolStudents(
  actor: Actor | null,
  {
    sessionId,
    students,
    dryRun,
  }: { sessionId: string; students: RosterStudent[]; dryRun?: boolean },
): Promise<EnrolOutcome[]> {
  const session = actor
    ? await requireTeacher(actor, sessionId)
    : await db().classSession.findUnique({ where: { id: sessionId } });
  if (!session) throw forbidden();
  requireUnarchived(session);
  if (dryRun) return (await plan(sessionId, students)).map(({ outcome }) => outcome);
  const outcomes = await transaction(async (tx) => {
    await lockSession(sessionId);
    const planned = await plan(sessionId, students);
    const changed = planned.filter(({ outcome }) => outcome !== "unchanged" && outcome !== "staff");
    if (changed.length > 0) {
      await write(sessionId, changed);
      const detail = counted(changed.length, "étudiant");
      await audit(tx, {
        action: "students.enrolled",
        actorId: actor?.id ?? null,
        sessionId,
        detail,
      });
    }
    return planned.map(({ outcome }) => outcome);
  });
  events.emit("sessionChanged", sessionId);
  return outcomes;
}
