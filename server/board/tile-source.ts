import { fullName } from "@/domain/accounts";
import type { Progress, Tile } from "@/domain/board/tile";
import { teamPhase } from "@/domain/phases";
import { HANDED_IN } from "../corriges/standings";
import { type ClassSession, db } from "../db/client";
import { presenceIn } from "../live/presence";
import { type LoadedTeam, loadTeams } from "../pairs/load-teams";
import { publicModuleOf } from "../sessions/snapshot";
import { DraftGauges } from "./draft-gauges";

/** Rounded, so that a team that keeps typing does not make its tile new each time. */
const EDIT_STEP_MS = 15_000;
/** For the few changes that leave no trace in the session's log, such as an erased account. */
const ROSTER_MS = 20_000;

interface Roster {
  teams: LoadedTeam[];
  /** The last time that the clock was set going again. */
  restartedAt: number;
  logged: number;
  readAt: number;
}

/** What is costly to read, kept from one reading of a session's board to the next. */
export class TileSource {
  readonly #gauges = new DraftGauges();
  #roster: Roster | undefined;

  /** In the order of the teams' names. Authorises nobody. */
  async load(session: ClassSession): Promise<Tile[]> {
    const sessionId = session.id;
    const { exercises } = await publicModuleOf(session);
    const { teams, restartedAt } = await this.#rosterOf(session);
    await this.#gauges.refresh(sessionId, exercises);
    const ours = { team: { sessionId } };
    const copies = await db().submission.groupBy({
      by: ["teamId", "exerciseId"],
      where: { ...ours, ...HANDED_IN },
    });
    const handedIn = new Set(copies.map(({ teamId, exerciseId }) => `${teamId}/${exerciseId}`));
    const runs = new Map(
      (await db().codeRun.findMany({ where: ours, omit: { best: true } })).map(
        ({ teamId, exerciseId, ...run }) => [`${teamId}/${exerciseId}`, run],
      ),
    );
    const raised = await db().enrollment.findMany({
      where: { sessionId, handRaisedAt: { not: null } },
      orderBy: { handRaisedAt: "desc" },
      select: { teamId: true, handRaisedAt: true },
    });
    const hands = new Map(raised.map(({ teamId, handRaisedAt }) => [teamId, Number(handRaisedAt)]));
    const presence = await presenceIn(sessionId);
    const online = new Set(presence.map(({ userId }) => userId));
    const open = new Set(presence.map(({ teamId, exerciseId }) => `${teamId}/${exerciseId}`));

    const now = new Date();
    return teams.map(({ id: teamId, members, createdAt }) => {
      const gauges = this.#gauges.byTeam.get(teamId);
      const latestFirst = [...(gauges?.values() ?? [])].sort((a, b) => +b.editedAt - +a.editedAt);
      const edited = latestFirst.find(({ lastSeq }) => lastSeq > 0);
      const current = latestFirst.find(({ exerciseId }) => open.has(`${teamId}/${exerciseId}`));
      const progressOf = (exerciseId: string): Progress => ({
        filled: gauges?.has(exerciseId) ? (gauges.get(exerciseId)?.filled ?? null) : 0,
        handedIn: handedIn.has(`${teamId}/${exerciseId}`),
        run: runs.get(`${teamId}/${exerciseId}`),
      });
      return {
        teamId,
        members: members.map(({ userId, user }) => ({
          name: fullName(user),
          online: online.has(userId),
        })),
        phase: teamPhase(session, members, now),
        exerciseId: (current ?? edited)?.exerciseId ?? null,
        progress: Object.fromEntries(exercises.map(({ id }) => [id, progressOf(id)])),
        editedAt: edited ? Math.ceil(+edited.editedAt / EDIT_STEP_MS) * EDIT_STEP_MS : null,
        workingSince: Math.max(Number(session.opensAt), restartedAt, +createdAt),
        handRaisedAt: hands.get(teamId) ?? null,
      };
    });
  }

  /** Every change to the teams or to anyone's time is in the audit log, on whichever replica it was made. */
  async #rosterOf(session: ClassSession): Promise<Roster> {
    const where = { sessionId: session.id };
    const logged = await db().auditEvent.count({ where });
    if (this.#roster?.logged === logged && Date.now() < this.#roster.readAt + ROSTER_MS)
      return this.#roster;
    const resumed = await db().auditEvent.findFirst({
      where: { ...where, action: "session.resumed" },
      orderBy: { at: "desc" },
    });
    const teams = await loadTeams(session);
    return (this.#roster = {
      teams,
      restartedAt: Number(resumed?.at ?? 0),
      logged,
      readAt: Date.now(),
    });
  }
}
