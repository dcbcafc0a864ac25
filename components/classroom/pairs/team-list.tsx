import type { ReactNode } from "react";
import { CappedList } from "@/components/files/capped-list";
import { CheckField } from "@/components/ui/fields";
import { Badge } from "@/components/ui/notice";
import { PAGE_SIZE } from "@/domain/paging";
import { TEAM_BARRIER_LABELS } from "@/domain/pairs/rules";
import type { TeamLine } from "@/domain/pairs/views";
import { labelOf } from "../names";

interface TeamListProps {
  teams: TeamLine[];
  empty: string;
  ticked: string[];
  /** How many more students the team being formed can take. */
  room: number;
  onTick: (teamId: string, on: boolean) => void;
  /** The control of a team that may still change. */
  children?: (team: TeamLine) => ReactNode;
}

export function TeamList({
  teams,
  empty,
  ticked,
  room,
  onTick,
  children,
}: TeamListProps): ReactNode {
  if (teams.length === 0) return <p className="text-sm text-muted">{empty}</p>;
  return (
    <CappedList items={teams} cap={PAGE_SIZE}>
      {(shown) => (
        <ul className="divide-y">
          {shown.map((team) => {
            const { teamId, members, barrier } = team;
            const checked = !barrier && ticked.includes(teamId);
            return (
              <li key={teamId} className="flex flex-wrap items-center gap-x-2 py-1">
                <CheckField
                  label={members.map(labelOf).join(", ")}
                  checked={checked}
                  disabled={barrier !== null || (!checked && members.length > room)}
                  onChange={({ target }) => onTick(teamId, target.checked)}
                  className="flex-1 basis-40"
                />
                {members.some(({ extraTime }) => extraTime) && (
                  <Badge tone="accent">Temps supplémentaire</Badge>
                )}
                {barrier ? <Badge>{TEAM_BARRIER_LABELS[barrier]}</Badge> : children?.(team)}
              </li>
            );
          })}
        </ul>
      )}
    </CappedList>
  );
}
