import type { Actor } from "@/domain/accounts";
import type { RestitutionState } from "@/domain/restitution/slides";
import { unlockedExercises } from "../corriges/unlocked-exercises";
import { publicModuleOf } from "../sessions/snapshot";
import { audienceOf } from "./audience";

export async function readRestitutionState(
  actor: Actor,
  sessionId: string,
): Promise<RestitutionState> {
  const { session, closed, stillWorking } = await audienceOf(actor, sessionId);
  const { exercises } = await publicModuleOf(session);
  const unlocked = await unlockedExercises(session);
  return { closed, stillWorking, concluded: exercises.every(({ id }) => unlocked.includes(id)) };
}
