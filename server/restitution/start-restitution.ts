import type { Actor } from "@/domain/accounts";
import { choiceSlides } from "@/domain/restitution/choice-charts";
import type { Slide } from "@/domain/restitution/slides";
import { starSlides } from "@/domain/restitution/stars";
import { loadAnswers } from "../grades/load-answers";
import { publicModuleOf } from "../sessions/snapshot";
import { type ProjectionInput, requireProjection } from "./audience";
import { countedIds, loadStarred } from "./load-class-answers";

/** The class's own answers, and nothing of a corrigé. It changes nothing, so an instructor may rehearse up to each curtain. */
export async function startRestitution(actor: Actor, input: ProjectionInput): Promise<Slide[]> {
  const audience = await requireProjection(actor, input);
  const { exercises } = await publicModuleOf(audience.session);
  const slides: Slide[] = [];
  for (const exercise of exercises) {
    const { id: exerciseId, title } = exercise;
    const answers = [...(await loadAnswers(await countedIds(audience, exerciseId))).values()];
    slides.push(
      { kind: "opening", exerciseId, title, copies: answers.length },
      ...choiceSlides(exercise, answers),
      ...starSlides(exercise, await loadStarred(input.sessionId, exerciseId, "answer")),
      { kind: "curtain", exerciseId, title: "Le corrigé" },
    );
  }
  return slides;
}
