import type { Actor } from "@/domain/accounts";
import type { CodeSetup } from "@/domain/content/module";
import { forbidden, requireStudent, requireTeacher } from "../access";
import type { ClassSession } from "../db/client";
import { publicExerciseOf } from "../sessions/snapshot";
import { studentStatus } from "../sessions/student-status";
import { bundleChecks, type ChecksBundle } from "./bundle-checks";
import { checksFolder } from "./checks-folder";
import type { ExerciseRef } from "../exercise-ref";

export function checksOf(session: ClassSession, exerciseId: string): Promise<ChecksBundle> {
  return bundleChecks(checksFolder(exerciseId, session.moduleId));
}

/** Checks give the statement away, so a student gets them when they get it. */
export async function openExercise(
  actor: Actor,
  { sessionId, exerciseId }: ExerciseRef,
  runsIn: CodeSetup["runsIn"],
): Promise<{ bundle: ChecksBundle; teamId?: string }> {
  const enrollment = actor.role === "student" ? await requireStudent(actor, sessionId) : undefined;
  if (enrollment && (await studentStatus(actor, sessionId)).phase === "waiting") throw forbidden();
  const session = enrollment?.session ?? (await requireTeacher(actor, sessionId));
  if ((await publicExerciseOf(session, exerciseId)).code?.runsIn !== runsIn) throw forbidden();
  // The cause names private files: it is for the log and the instructor's page.
  const bundle = await checksOf(session, exerciseId).catch((cause: unknown) => {
    throw new Error(`The checks of ${exerciseId} do not load: ${String(cause)}`);
  });
  return { bundle, teamId: enrollment?.teamId };
}
