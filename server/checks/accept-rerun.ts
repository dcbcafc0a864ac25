import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { requireTeacher } from "../access";
import { audit } from "../audit/audit";
import { events } from "../events";
import { changeGrading } from "../grades/change-grading";
import { checksOf } from "./open-exercise";
import { regradeOutdated } from "./regrade-outdated";
import { storeGrading } from "./stored-grading";
import type { ExerciseRef } from "../exercise-ref";

/** Replaces a class's reports with those of the checks that were previewed, all or none. */
export async function acceptRerun(
  actor: Actor,
  { checksHash, ...ref }: ExerciseRef & { checksHash: string },
): Promise<void> {
  const bundle = await checksOf(await requireTeacher(actor, ref.sessionId), ref.exerciseId);
  if (bundle.hash !== checksHash) {
    throw new Refusal(
      "conflict",
      "Les vérifications ont encore changé depuis l’aperçu : relancez-les avant d’accepter.",
    );
  }
  const regraded = await regradeOutdated(ref, bundle);
  await changeGrading(actor, ref, async ({ tx, exercise }) => {
    for (const { id, columns, report } of regraded) await storeGrading({ id }, { columns, report });
    const detail = `${exercise.title} : version ${checksHash}`;
    await audit(tx, {
      action: "checks.rerun",
      actorId: actor.id,
      sessionId: ref.sessionId,
      detail,
    });
  });
  for (const { id, teamId } of regraded) events.emit("submissionChecked", { id, teamId, ...ref });
}
