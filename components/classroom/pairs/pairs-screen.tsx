"use client";

import { Shuffle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Button } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog";
import { CheckField, INPUT_CLASS, SelectField } from "@/components/ui/fields";
import { Card, EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Action } from "@/domain/action-result";
import { search } from "@/domain/paging";
import { MAX_TEAM_SIZE, PAIR_DEADLINE_RULE } from "@/domain/pairs/rules";
import type { TeamLine } from "@/domain/pairs/views";
import { counted } from "@/domain/plural";
import { labelOf, namesOf } from "../names";
import { useRefreshOnChange } from "../use-refresh-on-change";
import { TeamList } from "./team-list";

interface PairsScreenProps {
  sessionId: string;
  teams: TeamLine[];
  actions: Record<"pair" | "pairAtRandom" | "split", Action>;
}

function RandomPairs({ sessionId, actions }: PairsScreenProps): ReactNode {
  return (
    <DialogButton
      variant="primary"
      title="Tirer les binômes au sort"
      label={
        <>
          <Shuffle /> Tirer au sort
        </>
      }
    >
      <ActionForm action={actions.pairAtRandom} input={{ sessionId }} submit="Former les binômes">
        <p>
          Les étudiants seuls sont mis par deux, avec un trinôme s’ils sont en nombre impair. Les
          binômes déjà formés restent ensemble.
        </p>
        <CheckField
          name="onlineOnly"
          label="Seulement les étudiants connectés"
          hint="Un absent mis en binôme recevrait la note de son partenaire."
          defaultChecked
        />
      </ActionForm>
    </DialogButton>
  );
}

function SplitTeam({
  sessionId,
  actions,
  team: { teamId, members },
}: PairsScreenProps & { team: TeamLine }): ReactNode {
  return (
    <DialogButton size="sm" label="Séparer" title={`Séparer ${namesOf(members)}\u00a0?`}>
      <ActionForm action={actions.split} input={{ sessionId, teamId }} submit="Séparer l’équipe">
        <p>
          Chacun continue seul, avec une copie du brouillon commun et de ce qui a été rendu, et
          retrouve sa propre heure limite.
        </p>
        <SelectField
          name="absentId"
          label="Membre absent"
          hint="Un absent n’emporte aucune copie du travail&nbsp;: il ne sera pas noté, et pourra rattraper la séance."
        >
          <option value="">Aucun</option>
          {members.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      </ActionForm>
    </DialogButton>
  );
}

export function PairsScreen(props: PairsScreenProps): ReactNode {
  const { sessionId, teams, actions } = props;
  useRefreshOnChange(sessionId);
  const [typed, setTyped] = useState("");
  const [ticked, setTicked] = useState<string[]>([]);
  const pair = useAction(actions.pair);
  const chosen = teams.filter(({ teamId, barrier }) => !barrier && ticked.includes(teamId));
  const members = chosen.flatMap((team) => team.members);
  const found = search(teams, typed, (team) => team.members.map(labelOf).join(" "));
  const alone = teams.filter((team) => team.members.length === 1).length;
  const list = {
    ticked,
    onTick: (teamId: string, on: boolean) =>
      setTicked(on ? [...ticked, teamId] : ticked.filter((id) => id !== teamId)),
    room: MAX_TEAM_SIZE - members.length,
  };

  return (
    <Page>
      <PageHeader
        title="Binômes"
        lead={`${counted(teams.length - alone, "équipe formée", "équipes formées")} · ${counted(alone, "étudiant seul", "étudiants seuls")}`}
      >
        {teams.some((team) => team.members.length === 1 && !team.barrier) && (
          <RandomPairs {...props} />
        )}
      </PageHeader>
      <p className="max-w-3xl text-sm text-muted">
        Les étudiants peuvent aussi s’inviter entre eux. Former ou séparer une équipe en cours de
        séance ne fait perdre ni texte ni copie rendue. {PAIR_DEADLINE_RULE}
      </p>
      {teams.length === 0 ? (
        <EmptyState title="Aucun étudiant">
          Inscrivez d’abord vos étudiants, dans l’onglet « Étudiants ».
        </EmptyState>
      ) : (
        <>
          <div className="sticky top-0 z-10 -my-2 flex flex-wrap items-center gap-3 bg-page py-2 text-sm">
            <input
              type="search"
              aria-label="Nom ou groupe"
              placeholder="Nom ou groupe"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
              className={`${INPUT_CLASS} sm:max-w-xs`}
            />
            <Button
              variant={chosen.length > 1 ? "primary" : "secondary"}
              aria-disabled={chosen.length < 2 || pair.pending}
              onClick={() =>
                chosen.length > 1 &&
                pair.run({ sessionId, userIds: members.map(({ id }) => id) }, () => setTicked([]))
              }
            >
              {members.length > 2 ? "Former un trinôme" : "Former un binôme"}
            </Button>
            <output className="text-muted">
              {namesOf(members) || "Cochez deux ou trois étudiants."}
            </output>
            {pair.error && (
              <Notice tone="bad" className="w-full">
                {pair.error}
              </Notice>
            )}
          </div>
          <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
            <Card title="Sans binôme">
              <TeamList
                {...list}
                teams={found.filter((team) => team.members.length === 1)}
                empty="Personne."
              />
            </Card>
            <Card title="Équipes">
              <TeamList
                {...list}
                teams={found.filter((team) => team.members.length > 1)}
                empty="Aucune équipe."
              >
                {(team) => <SplitTeam {...props} team={team} />}
              </TeamList>
            </Card>
          </div>
        </>
      )}
    </Page>
  );
}
