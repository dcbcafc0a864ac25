import { MINUTE_MS } from "@/domain/phases";
import { hasFinished, hasStarted, isOnline, type Tile } from "./tile";

export const IDLE_MINUTES = 7;
export const FRUITLESS_RUNS = 4;
/** Long enough for a reload or a change of network. */
const OFFLINE_MINUTES = 2;

export const STUCK_RULE = `Une équipe qui n’a pas tout rendu semble bloquée après ${FRUITLESS_RUNS}\u00a0exécutions de suite sans progrès, après ${IDLE_MINUTES}\u00a0minutes sans écrire, ou si elle est déconnectée et n’a rien écrit depuis ${OFFLINE_MINUTES}\u00a0minutes. Une équipe qui n’a jamais commencé et n’est pas connectée est tenue pour absente.`;

export interface Stuck {
  reason: "fruitless" | "idle" | "offline";
  /** Runs, or minutes with no edit. */
  count: number;
}

export function stuckOf(tile: Tile, now: number): Stuck | null {
  if (tile.phase !== "open" || hasFinished(tile)) return null;
  const minutes = Math.floor((now - Math.max(tile.editedAt ?? 0, tile.workingSince)) / MINUTE_MS);
  if (!isOnline(tile)) {
    const left = hasStarted(tile) && minutes >= OFFLINE_MINUTES;
    return left ? { reason: "offline", count: minutes } : null;
  }
  const fruitless = tile.progress[tile.exerciseId ?? ""]?.run?.fruitless ?? 0;
  if (fruitless >= FRUITLESS_RUNS) return { reason: "fruitless", count: fruitless };
  return minutes >= IDLE_MINUTES ? { reason: "idle", count: minutes } : null;
}

export function stuckLabel({ reason, count }: Stuck): string {
  if (reason === "fruitless") return `${count}\u00a0exécutions sans progrès`;
  const silence = `depuis ${count}\u00a0min`;
  return reason === "idle" ? `Rien d’écrit ${silence}` : `Hors ligne, rien d’écrit ${silence}`;
}

const URGENCY = { fruitless: 1, idle: 2, offline: 3 };

function rankOf(tile: Tile, now: number): [group: number, within: number] {
  if (tile.handRaisedAt !== null) return [0, tile.handRaisedAt];
  const stuck = stuckOf(tile, now);
  if (stuck) return [URGENCY[stuck.reason], -stuck.count];
  if (hasFinished(tile)) return [5, 0];
  return [isOnline(tile) || hasStarted(tile) ? 4 : 6, 0];
}

/** Raised hands, the stuck, those at work, those who have finished, the absent. Ties keep their order. */
export function byUrgency(tiles: Tile[], now: number): Tile[] {
  return tiles
    .map((tile) => ({ tile, rank: rankOf(tile, now) }))
    .sort((a, b) => a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1])
    .map(({ tile }) => tile);
}

interface Run {
  passed: number;
  total: number;
}

/** A run makes progress when it passes more checks than any before it, or all of them. */
export function afterRun(
  before: { best: number; fruitless: number } | null,
  { passed, total }: Run,
): Run & { best: number; fruitless: number } {
  const { best = 0, fruitless = 0 } = before ?? {};
  const progressed = passed > best || (total > 0 && passed === total);
  return { passed, total, best: Math.max(best, passed), fruitless: progressed ? 0 : fruitless + 1 };
}
