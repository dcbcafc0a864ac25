import type { PublicExercise } from "@/domain/content/module";
import type { WorkPhase } from "@/domain/phases";
import type { ClockView } from "@/domain/session-views";
import type { Announcement } from "./student-view";

/** What it takes to show an answer. */
export type ExerciseForm = Pick<PublicExercise, "id" | "title" | "parts" | "code">;

export interface Progress {
  /** From 0 to 100. Null until the server has measured it. */
  filled: number | null;
  handedIn: boolean;
  /** The visible checks of the last run. */
  run?: { passed: number; total: number; fruitless: number };
}

/** One team on the class board. Times are epoch milliseconds on the server's clock. */
export interface Tile {
  teamId: string;
  members: { name: string; online: boolean }[];
  phase: WorkPhase;
  /** The exercise that is open on a member's screen, or else the last one edited. */
  exerciseId: string | null;
  /** One for each exercise, in the module's order. */
  progress: Record<string, Progress>;
  editedAt: number | null;
  /** Since when the team has been able to work without a break: the start, a pause's end or its pairing. */
  workingSince: number;
  handRaisedAt: number | null;
}

/** What changed since the cursor that the browser sent. */
export interface BoardDelta {
  cursor: string;
  /** The browser's tiles are all replaced. */
  whole: boolean;
  tiles: Tile[];
  clock: ClockView;
  announcement: Announcement | null;
}

export function isOnline({ members }: Tile): boolean {
  return members.some(({ online }) => online);
}

/** A team that has just been formed has made no edit, but holds its members' work. */
export function hasStarted({ editedAt, progress }: Tile): boolean {
  return (
    editedAt !== null || Object.values(progress).some(({ filled, handedIn }) => filled || handedIn)
  );
}

export function hasFinished({ progress }: Tile): boolean {
  return Object.values(progress).every(({ handedIn }) => handedIn);
}

export function teamName({ members }: Pick<Tile, "members">): string {
  return members.map(({ name }) => name).join(", ");
}
