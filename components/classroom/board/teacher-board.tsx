import { Presentation } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { CappedList } from "@/components/files/capped-list";
import { ClassClock } from "@/components/sessions/class-clock";
import { Button } from "@/components/ui/button";
import { INPUT_CLASS } from "@/components/ui/fields";
import { Card, EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { byUrgency, STUCK_RULE, stuckLabel, stuckOf } from "@/domain/board/stuck";
import { type ExerciseForm, teamName } from "@/domain/board/tile";
import { search } from "@/domain/paging";
import { isRunning } from "@/domain/phases";
import { counted } from "@/domain/plural";
import { type BoardActions, BoardControls } from "./board-controls";
import { HandInCounts } from "./hand-in-counts";
import { HandQueue } from "./hand-queue";
import { TeamTile } from "./team-tile";
import type { Board } from "./use-board";

const WatchDialog = dynamic(async () => (await import("./watch-dialog")).WatchDialog, {
  loading: () => null,
});

const TILES_AT_FIRST = 60;

export interface TeacherBoardProps {
  sessionId: string;
  exercises: ExerciseForm[];
  actions: BoardActions;
}

function summaryOf({ tiles, clock }: Board): string {
  const members = tiles.flatMap((tile) => tile.members);
  const online = members.filter((member) => member.online).length;
  const stuck = tiles.filter((tile) => stuckOf(tile, clock.now)).length;
  const connected = `${counted(online, "étudiant connecté", "étudiants connectés")} sur ${members.length.toLocaleString("fr-FR")}`;
  return stuck > 0
    ? `${connected} · ${counted(stuck, "équipe semble bloquée", "équipes semblent bloquées")}`
    : connected;
}

export function TeacherBoard({
  sessionId,
  exercises,
  actions,
  board,
  onProject,
  children,
}: TeacherBoardProps & { board: Board; onProject: () => void; children: ReactNode }): ReactNode {
  const { clock, announcement, tiles } = board;
  const { now, phase } = clock;
  const [typed, setTyped] = useState("");
  const [watchedId, watch] = useState<string>();
  const watched = tiles.find(({ teamId }) => teamId === watchedId);
  const onWatch = phase === "waiting" ? undefined : watch;
  const ranked = byUrgency(tiles, now);
  const found = search(ranked, typed, teamName);
  const overtime = phase !== "waiting" && !isRunning(phase);

  return (
    <Page width="full">
      <PageHeader title="Suivi en direct" lead={summaryOf(board)}>
        <BoardControls sessionId={sessionId} phase={phase} actions={actions} />
        <Button onClick={onProject}>
          <Presentation /> Mode projecteur
        </Button>
      </PageHeader>
      {children}
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[18rem_minmax(0,1fr)]">
        <div className="grid grid-cols-1 gap-4">
          {isRunning(phase) && (
            <Card className="text-sm">
              <ClassClock clock={clock} className="text-3xl" />
            </Card>
          )}
          <HandQueue
            sessionId={sessionId}
            queue={ranked.filter(({ handRaisedAt }) => handRaisedAt !== null)}
            now={now}
            onWatch={onWatch}
          />
          <Card title="Copies rendues">
            <HandInCounts tiles={tiles} exercises={exercises} />
          </Card>
          {announcement && (
            <Card title={`Annonce de ${announcement.time}`}>
              <p className="text-sm wrap-anywhere whitespace-pre-wrap">{announcement.text}</p>
            </Card>
          )}
        </div>
        <div className="grid grid-cols-1 gap-3">
          {tiles.length > 12 && (
            <input
              type="search"
              aria-label="Chercher un étudiant"
              placeholder="Chercher un étudiant"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
              className={`${INPUT_CLASS} max-w-xs`}
            />
          )}
          {found.length === 0 && (
            <EmptyState title="Aucun étudiant">
              {tiles.length === 0 &&
                "Chaque étudiant apparaîtra ici dès son inscription. Le code de la séance est dans l’onglet « Déroulé »."}
            </EmptyState>
          )}
          <CappedList items={found} cap={TILES_AT_FIRST}>
            {(shown) => (
              <ul
                aria-label="Équipes"
                className="grid grid-cols-[repeat(auto-fill,minmax(14rem,1fr))] gap-3"
              >
                {shown.map((tile) => {
                  const stuck = stuckOf(tile, now);
                  return (
                    <TeamTile
                      key={tile.teamId}
                      {...{ tile, exercises, overtime, onWatch }}
                      stuck={stuck && stuckLabel(stuck)}
                    />
                  );
                })}
              </ul>
            )}
          </CappedList>
          <p className="max-w-3xl text-[0.8125rem] text-muted">
            En tête&nbsp;: les mains levées, puis les équipes qui semblent bloquées. {STUCK_RULE}
          </p>
        </div>
      </div>
      {watched && (
        <WatchDialog
          sessionId={sessionId}
          tile={watched}
          exercises={exercises}
          onClose={() => watch(undefined)}
        />
      )}
    </Page>
  );
}
