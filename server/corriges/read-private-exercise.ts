import type { Actor } from "@/domain/accounts";
import type { PrivateExercise, PrivateModule } from "@/domain/content/module";
import { BARRIER_MESSAGES } from "@/domain/corrige-gate";
import type { Rubric } from "@/domain/grading/rubric";
import { Refusal } from "@/domain/refusal";
import { forbidden, requireStudent, requireTeacher } from "../access";
import { type ClassSession, db } from "../db/client";
import { statusInTeam } from "../sessions/student-status";
import { recordCorrigeShown } from "./record-shown";

async function passGate(
  actor: Actor,
  sessionId: string,
  exerciseId: string,
): Promise<ClassSession> {
  if (actor.role !== "student") return requireTeacher(actor, sessionId);
  const { session, teamId, corrigeShownAt } = await requireStudent(actor, sessionId);
  const status = await statusInTeam(actor, { session, teamId });
  if (!status.unlocked.includes(exerciseId)) {
    throw status.barrier ? new Refusal("forbidden", BARRIER_MESSAGES[status.barrier]) : forbidden();
  }
  if (!corrigeShownAt) await recordCorrigeShown(sessionId, [actor.id]);
  return session;
}

/** The only reader of a session's corrigés, rubrics and solutions. The rubric is the session's own, if edited. */
export async function readPrivateExercise(
  actor: Actor,
  sessionId: string,
  exerciseId: string,
): Promise<PrivateExercise> {
  const session = await passGate(actor, sessionId, exerciseId);
  const { privateJson } = await db().moduleSnapshot.findUniqueOrThrow({
    where: { hash: session.snapshotHash },
    select: { privateJson: true },
  });
  const { exercises } = JSON.parse(privateJson) as PrivateModule;
  const exercise = Object.hasOwn(exercises, exerciseId) ? exercises[exerciseId] : undefined;
  if (!exercise) throw forbidden();
  const edited = await db().sessionExercise.findUnique({
    where: { sessionId_exerciseId: { sessionId, exerciseId } },
  });
  return edited?.rubricJson
    ? { ...exercise, rubric: JSON.parse(edited.rubricJson) as Rubric }
    : exercise;
}
