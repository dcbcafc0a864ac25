import { type ReactNode, useState } from "react";
import { useWatchedAnswer } from "@/components/drafts/use-watched-answer";
import { Dialog } from "@/components/ui/dialog";
import { SelectField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { useLoaded } from "@/components/workspace/use-loaded";
import { type ExerciseForm, teamName, type Tile } from "@/domain/board/tile";
import { AnswerSections } from "../answer-sections";
import { earlierLabel } from "../names";
import { StarButton } from "../star-button";
import { TimelineStars } from "../timeline-stars";
import { useRequest } from "../use-request";

const DRAFT = "draft";
const TIMELINES = "timelines";

interface WatchedProps {
  sessionId: string;
  teamId: string;
  exercise: ExerciseForm;
}

function LiveDraft({ sessionId, teamId, exercise }: WatchedProps): ReactNode {
  const { answer, problem } = useWatchedAnswer(teamId, exercise.id);
  if (problem) return <Notice tone="bad">{problem}</Notice>;
  if (!answer) return <p className="h-[58dvh] text-muted">Chargement…</p>;
  return (
    <AnswerSections exercise={exercise} answer={answer} label="Brouillon">
      {({ id, title }) => (
        <StarButton
          {...{ sessionId, teamId }}
          exerciseId={exercise.id}
          partId={id}
          subject={title}
        />
      )}
    </AnswerSections>
  );
}

function Watched({
  handedIn,
  children,
  ...watched
}: WatchedProps & { handedIn: boolean; children: ReactNode }): ReactNode {
  const { sessionId, teamId, exercise } = watched;
  const place = { sessionId, teamId, exerciseId: exercise.id };
  const readEarlier = useRequest("pair:earlier");
  const findCopy = useRequest("board:copy");
  const earlier = useLoaded(exercise.id, () => readEarlier(place));
  const copy = useLoaded(exercise.code && handedIn ? exercise.id : undefined, () =>
    findCopy(place),
  );
  const texts = earlier?.ok ? earlier.data : [];
  const submissionId = copy?.ok && copy.data;
  const [chosen, choose] = useState(DRAFT);
  const text = texts.find(({ id }) => id === chosen);
  const timelines = chosen === TIMELINES && submissionId;
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {children}
        <SelectField
          label="Afficher"
          value={text || timelines ? chosen : DRAFT}
          onChange={({ target }) => choose(target.value)}
        >
          <option value={DRAFT}>Brouillon en direct, en lecture seule</option>
          {submissionId && <option value={TIMELINES}>Chronologies de la copie rendue</option>}
          {texts.map((each) => (
            <option key={each.id} value={each.id}>
              {earlierLabel(each)}
            </option>
          ))}
        </SelectField>
      </div>
      {text && (
        <AnswerSections exercise={exercise} answer={text.answer} label="Texte précédent">
          {() => null}
        </AnswerSections>
      )}
      {timelines && <TimelineStars {...place} submissionId={timelines} />}
      {!text && !timelines && <LiveDraft {...watched} />}
    </div>
  );
}

interface WatchDialogProps {
  sessionId: string;
  tile: Tile;
  exercises: ExerciseForm[];
  onClose: () => void;
}

export function WatchDialog({ sessionId, tile, exercises, onClose }: WatchDialogProps): ReactNode {
  const [exerciseId, choose] = useState(tile.exerciseId);
  const exercise = exercises.find(({ id }) => id === exerciseId) ?? exercises[0];
  if (!exercise) return null;
  return (
    <Dialog title={teamName(tile)} wide onClose={onClose}>
      <Watched
        sessionId={sessionId}
        teamId={tile.teamId}
        exercise={exercise}
        handedIn={!!tile.progress[exercise.id]?.handedIn}
      >
        <SelectField
          label="Exercice"
          value={exercise.id}
          onChange={({ target }) => choose(target.value)}
        >
          {exercises.map(({ id, title }, index) => (
            <option key={id} value={id}>
              {index + 1}. {title}
            </option>
          ))}
        </SelectField>
      </Watched>
    </Dialog>
  );
}
