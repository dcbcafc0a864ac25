import type { Actor } from "@/domain/accounts";
import type { ExerciseForm } from "@/domain/board/tile";
import { requireTeacher } from "../access";
import { publicModuleOf } from "../sessions/snapshot";

export async function readExerciseForms(actor: Actor, sessionId: string): Promise<ExerciseForm[]> {
  const { exercises } = await publicModuleOf(await requireTeacher(actor, sessionId));
  return exercises.map(({ id, title, parts, code }) => ({ id, title, parts, code }));
}
