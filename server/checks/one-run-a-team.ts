import { singleton } from "../singleton";

const lastRuns = singleton("teamRuns", () => new Map<string, Promise<unknown>>());

/** Starts `run` once the team's earlier runs are over, so that no team can fill the pool. */
export async function oneRunATeam<Value>(
  teamId: string,
  run: () => Promise<Value>,
): Promise<Value> {
  const turn = Promise.allSettled([lastRuns.get(teamId)]).then(run);
  lastRuns.set(teamId, turn);
  try {
    return await turn;
  } finally {
    if (lastRuns.get(teamId) === turn) lastRuns.delete(teamId);
  }
}
