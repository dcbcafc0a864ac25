import type { Actor } from "@/domain/accounts";
import type { CorrigeView } from "@/domain/class-view";
import { renderMarkdown } from "@/domain/markdown";
import { readPrivateExercise } from "../corriges/read-private-exercise";

export async function readCorrige(
  actor: Actor,
  { sessionId, exerciseId }: { sessionId: string; exerciseId: string },
): Promise<CorrigeView> {
  const { corrige, solution } = await readPrivateExercise(actor, sessionId, exerciseId);
  return { html: renderMarkdown(corrige), solution };
}
