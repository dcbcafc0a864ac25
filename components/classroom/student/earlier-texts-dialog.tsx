import { type ReactNode, useState } from "react";
import type * as Y from "yjs";
import { NO_CONNECTION } from "@/components/live/connection";
import type { PhotoStore } from "@/components/form/form-context";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { SelectField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import type { Answer } from "@/domain/answers/answer";
import type { PublicExercise } from "@/domain/content/module";
import { answerOf } from "@/domain/drafts/document";
import { DRAFT_TOO_LARGE } from "@/domain/drafts/limits";
import { starterAnswer } from "@/domain/drafts/starter";
import { bringBack, partOfAnswer } from "@/domain/pairs/bring-back";
import { fitsLimits } from "@/domain/pairs/combine-answers";
import type { EarlierText } from "@/domain/pairs/views";
import { isRefusal } from "@/domain/refusal";
import { AnswerSections } from "../answer-sections";
import { earlierLabel } from "../names";

export interface EarlierTextsProps {
  exercise: Omit<PublicExercise, "statement">;
  doc: Y.Doc;
  photos: PhotoStore;
  /** Nothing once the draft is frozen. */
  onRestore?: (answer: Answer) => void;
}

/** A partner may read only the photos that the present team has sent. */
async function sendAgain(answer: Answer, store: PhotoStore): Promise<Answer> {
  const photos: Answer["photos"] = {};
  for (const [key, id] of Object.entries(answer.photos))
    photos[key] = await store.upload(await (await fetch(store.urlOf(id))).blob());
  return { ...answer, photos };
}

export function EarlierTextsDialog({
  exercise,
  doc,
  photos,
  onRestore,
  texts,
  onClose,
}: EarlierTextsProps & { texts: EarlierText[]; onClose: () => void }): ReactNode {
  const [chosenId, choose] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const text = texts.find(({ id }) => id === chosenId) ?? texts[0];
  if (!text) return null;

  async function takeBack(partId: string, from: Answer): Promise<void> {
    const form = { parts: exercise.parts, starter: starterAnswer(exercise) };
    try {
      const earlier = {
        ...from,
        photos: (await sendAgain(partOfAnswer(form, partId, from), photos)).photos,
      };
      const answer = bringBack(form, partId, earlier, answerOf(doc));
      if (!fitsLimits(answer)) return setProblem(DRAFT_TOO_LARGE);
      onRestore?.(answer);
      onClose();
    } catch (error) {
      setProblem(isRefusal(error) ? error.message : NO_CONNECTION.message);
    }
  }

  return (
    <Dialog title="Textes précédents" wide onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <SelectField
          label="Écrit avant le changement d’équipe"
          hint={
            onRestore &&
            "« Reprendre » ajoute vos paragraphes et vos lignes à la réponse actuelle. Le code, un schéma ou un choix remplace celui qui s’y trouve."
          }
          value={text.id}
          onChange={({ target }) => choose(target.value)}
        >
          {texts.map((each) => (
            <option key={each.id} value={each.id}>
              {earlierLabel(each)}
            </option>
          ))}
        </SelectField>
        {text.editedSince && (
          <Notice tone="warn">
            Vos dernières modifications sont arrivées après le changement d’équipe&nbsp;: elles
            n’ont pas été reportées dans la réponse actuelle.
          </Notice>
        )}
        {problem && <Notice tone="bad">{problem}</Notice>}
        <AnswerSections exercise={exercise} answer={text.answer} label="Texte précédent">
          {({ id, title }) =>
            onRestore && (
              <Button
                size="sm"
                aria-label={`Reprendre\u00a0: ${title}`}
                onClick={() => takeBack(id, text.answer)}
              >
                Reprendre
              </Button>
            )
          }
        </AnswerSections>
      </div>
    </Dialog>
  );
}
