import { type Actor, fullName } from "@/domain/accounts";
import { distributionOf, successRates } from "@/domain/grading/statistics";
import type { Gradebook } from "@/domain/grading/views";
import { pageOf, search } from "@/domain/paging";
import { teamPhase } from "@/domain/phases";
import { requireTeacher } from "../access";
import { db } from "../db/client";
import { loadClassWork } from "./load-class-work";
import { readScheme } from "./read-scheme";
import { studentRow } from "./read-session-marks";

interface GradebookInput {
  sessionId: string;
  page: number;
  query: string;
}

export async function readGradebook(
  actor: Actor,
  { sessionId, page, query }: GradebookInput,
): Promise<Gradebook> {
  const session = await requireTeacher(actor, sessionId);
  const scheme = await readScheme(actor, session);
  const students = await loadClassWork(sessionId, scheme);
  const rows = students.map(studentRow);
  // A pair's copy counts once in the items' rates.
  const teams = [...new Map(students.map(({ teamId, work }) => [teamId, work])).values()];
  const allowances = await db().enrollment.findMany({
    where: { sessionId, OR: [{ extraMinutes: { gt: 0 } }, { personalEndsAt: { not: null } }] },
    select: { extraMinutes: true, personalEndsAt: true },
  });

  const exercises = scheme.map(({ exercise: { id, title }, weight, rubric }, index) => {
    const copies = teams.flatMap((work) => {
      const { copy, score } = work[index] ?? {};
      return copy && score ? { marks: copy.marks, score } : [];
    });
    const distribution = distributionOf(rows.flatMap((row) => row.exercises[index]?.points ?? []));
    return { id, title, weight, distribution, rates: successRates(rubric, copies) };
  });
  const found = search(
    rows,
    query,
    (row) => `${fullName(row)} ${row.email} ${row.studentNumber ?? ""} ${row.group ?? ""}`,
  );
  return {
    published: session.gradesPublishedAt !== null,
    running: teamPhase(session, allowances, new Date()) !== "closed",
    exercises,
    distribution: distributionOf(rows.flatMap(({ module }) => module.points ?? [])),
    enrolled: rows.length,
    absent: rows.filter(({ module }) => module.state === "absent").length,
    waiting: rows.filter(({ module }) => module.state === "to_grade").length,
    secondLooks: await db().secondLook.count({ where: { sessionId, reply: null } }),
    students: pageOf(found, page),
  };
}
