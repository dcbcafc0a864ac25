import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { requireTeacher } from "../access";
import { db } from "../db/client";
import type { ExerciseRef } from "../exercise-ref";

export async function answerSecondLook(
  actor: Actor,
  { reply, ...key }: ExerciseRef & { userId: string; reply: string },
): Promise<void> {
  await requireTeacher(actor, key.sessionId);
  const { count } = await db().secondLook.updateMany({
    where: { ...key, reply: null },
    data: { reply },
  });
  if (count === 0)
    throw new Refusal(
      "conflict",
      "Cette demande a déjà reçu une réponse\u00a0: rechargez la page pour la lire.",
    );
}
