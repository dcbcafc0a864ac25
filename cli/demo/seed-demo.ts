import { type Actor, fullName } from "@/domain/accounts";
import { finishedMarks } from "@/domain/grading/edit-marks";
import { toLocalInput } from "@/domain/local-time";
import { DEFAULT_TIME_ZONE } from "@/domain/time";
import { requireStudent } from "@/server/access";
import { checkSubmission } from "@/server/checks/check-submission";
import { readPrivateExercise } from "@/server/corriges/read-private-exercise";
import { unlockCorriges } from "@/server/corriges/unlock-corriges";
import { createDraft } from "@/server/drafts/create-draft";
import { addEnrollments } from "@/server/enrollments/add-enrollments";
import { saveGrade } from "@/server/grades/save-grade";
import type { DemoAccount } from "@/server/instance";
import { closeSession } from "@/server/sessions/close-session";
import { createSession } from "@/server/sessions/create-session";
import { holdRestitution } from "@/server/sessions/hold-restitution";
import { openSession } from "@/server/sessions/open-session";
import { publishGrades } from "@/server/sessions/publish-grades";
import { submitDraft } from "@/server/submissions/submit-draft";
import { resilience } from "./code-answers";
import { type DemoPeople, inventPeople } from "./people";
import { decomposition, escalade, type Sample, unfinished } from "./written-answers";

const MODULE = "architecture-multi-agents";
const SAMPLES: [exerciseId: string, make: (variant: number, solution: string) => Sample][] = [
  ["decomposition", decomposition],
  ["escalade", escalade],
  ["resilience", resilience],
];

interface Progress {
  handedIn: number;
  graded: number;
}

async function startSession(
  { admin, instructor }: DemoPeople,
  title: string,
  moduleId: string,
  students: Actor[],
): Promise<{ sessionId: string }> {
  const { id: sessionId } = await createSession(admin, {
    title,
    moduleId,
    instructorIds: [instructor.id],
    startsAt: toLocalInput(new Date(), DEFAULT_TIME_ZONE),
    durationMinutes: 90,
    restitutionAt: "",
    timeZone: DEFAULT_TIME_ZONE,
    inPairs: false,
    scheduled: false,
  });
  await addEnrollments(
    sessionId,
    students.map(({ id }) => ({ userId: id })),
  );
  await openSession(instructor, { sessionId });
  return { sessionId };
}

/** Through the same operations as a real class. The exercise after the last one handed in is left half done. */
async function playClass(
  people: DemoPeople,
  title: string,
  students: Actor[],
  progressOf: (index: number) => Progress,
): Promise<{ sessionId: string }> {
  const { sessionId } = await startSession(people, title, MODULE, students);
  for (const [rank, [exerciseId, make]] of SAMPLES.entries()) {
    const { rubric, solution = "" } = await readPrivateExercise(
      people.instructor,
      sessionId,
      exerciseId,
    );
    for (const [index, student] of students.entries()) {
      const { handedIn, graded } = progressOf(index);
      const { teamId } = await requireStudent(student, sessionId);
      const { answer, ticked } = make(index, solution);
      if (rank === handedIn && !solution)
        await createDraft(teamId, exerciseId, unfinished(answer, 0.4));
      if (rank >= handedIn) continue;
      const { id: submissionId } = await submitDraft(student, {
        draftId: await createDraft(teamId, exerciseId, answer),
      });
      if (rank >= graded) continue;
      await checkSubmission(submissionId);
      const marks = finishedMarks(rubric, submissionId, ticked);
      await saveGrade(people.instructor, { sessionId, exerciseId, teamId, submissionId, marks });
    }
  }
  return { sessionId };
}

/** Fills an empty database, and gives the accounts that a visitor may enter as. */
export async function seedDemo(): Promise<DemoAccount[]> {
  const people = await inventPeople();
  const { admin, instructor, students, password } = people;
  const [working, toGrade, graded] = [
    students.slice(0, 8),
    students.slice(8, 16),
    students.slice(16),
  ];

  await playClass(people, "Groupe A, au travail", working, (index) => ({
    handedIn: index % 4,
    graded: 0,
  }));
  const closed = await playClass(people, "Groupe B, à corriger", toGrade, (index) => ({
    handedIn: 3,
    graded: index < 2 ? 3 : 0,
  }));
  await closeSession(instructor, closed);
  const finished = await playClass(people, "Groupe C, noté", graded, () => ({
    handedIn: 3,
    graded: 3,
  }));
  for (const step of [closeSession, holdRestitution, unlockCorriges, publishGrades])
    await step(instructor, finished);
  await startSession(people, "Atelier handoff", "handoff", students);

  const visits: [Actor | undefined, string][] = [
    [working[0], "étudiante, en plein exercice"],
    [toGrade[0], "étudiante, attend la restitution"],
    [graded[1], "étudiant, a reçu sa note"],
    [instructor, "enseignant"],
    [admin, "administratrice"],
  ];
  return visits.flatMap(([person, role]) =>
    person ? [{ label: `${fullName(person)}, ${role}`, email: person.email, password }] : [],
  );
}
