import type { Actor } from "@/domain/accounts";
import { MAX_TEAM_SIZE } from "@/domain/pairs/rules";
import { tellStudents } from "../board/tell-students";
import type { ClassSession } from "../db/client";
import { changeSession } from "../sessions/change-session";
import { changeTeams } from "./change-teams";
import type { LoadedTeam, NamedMember } from "./load-teams";

export interface Regrouping {
  teams: LoadedTeam[];
  groups: NamedMember[][];
  absentId?: string;
  /** For the audit log. */
  detail: string;
}

/** The frame of an instructor's change to the teams. */
export async function regroup(
  actor: Actor,
  sessionId: string,
  decide: (session: ClassSession) => Promise<Regrouping>,
): Promise<void> {
  let uninvited: string[] = [];
  await changeSession(actor, sessionId, async (session) => {
    const { teams, groups, absentId, detail } = await decide(session);
    uninvited = await changeTeams(session, teams, groups, absentId);
    const subjectId =
      groups.flat().length <= MAX_TEAM_SIZE ? teams[0]?.members[0]?.userId : undefined;
    return { action: "teams.changed", subjectId, detail };
  });
  tellStudents(sessionId, uninvited);
}
