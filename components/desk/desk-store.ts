import type { Desk, QueueEntry, SavedGrade } from "@/domain/grading/desk-views";
import type { Marks } from "@/domain/grading/marks";
import { queueEntry } from "@/domain/grading/queue";
import type { Rubric } from "@/domain/grading/rubric";
import type { CopyApi } from "./copy-api";
import { absorb, isUnsaved, resolve, type Sheet } from "./sheet";

const SAVE_DELAY_MS = 400;
const RETRY_DELAY_MS = 5000;

export interface DeskState {
  rubric: Rubric;
  queue: QueueEntry[];
  sheets: ReadonlyMap<string, Sheet>;
  /** Why a copy could not be fetched, by team. */
  unreadable: ReadonlyMap<string, string>;
}

/** The copies on one grader's screen. Changes show at once, and are saved behind them. */
export class DeskStore {
  #state: DeskState;
  readonly #api: CopyApi;
  readonly #listeners = new Set<() => void>();
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();
  readonly #turns = new Map<string, Promise<void>>();

  constructor({ rubric, queue, first }: Pick<Desk, "rubric" | "queue" | "first">, api: CopyApi) {
    const sheets = new Map(first ? [[first.teamId, { copy: first, marks: first.marks }]] : []);
    this.#state = { rubric, queue, sheets, unreadable: new Map() };
    this.#api = api;
  }

  readonly state = (): DeskState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  edit(teamId: string, change: (marks: Marks) => Marks): void {
    this.#update(teamId, (sheet) => ({ ...sheet, marks: change(sheet.marks) }));
    this.#saveIn(teamId, SAVE_DELAY_MS);
  }

  settle(teamId: string, keep: "mine" | "theirs"): Promise<void> {
    this.#update(teamId, (sheet) => resolve(sheet, keep));
    return this.save(teamId);
  }

  /** Gives up the changes that the server refuses. */
  discard(teamId: string): void {
    this.#update(teamId, ({ copy }) => ({ copy, marks: copy.marks }));
  }

  /** Fetches a copy, or brings it up to date with what other graders did. */
  load(teamId: string): Promise<void> {
    return this.#inTurn(teamId, async () => {
      const result = await this.#api.read(teamId);
      const unreadable = new Map(this.#state.unreadable);
      if (!result.ok) return this.#set({ unreadable: unreadable.set(teamId, result.message) });
      if (unreadable.delete(teamId)) this.#set({ unreadable });
      const copy = result.data;
      const known = this.#state.sheets.get(teamId);
      this.#put(
        known
          ? absorb({ ...known, copy }, known.copy.marks, copy.marks, known.conflict?.grader)
          : { copy, marks: copy.marks },
      );
    });
  }

  save(teamId: string): Promise<void> {
    clearTimeout(this.#timers.get(teamId));
    return this.#inTurn(teamId, async () => {
      const sheet = this.#state.sheets.get(teamId);
      if (!sheet?.copy.counted || sheet.conflict || !isUnsaved(sheet)) return;
      const input = {
        submissionId: sheet.copy.counted.id,
        base: sheet.copy.marks,
        marks: sheet.marks,
      };
      const result = await this.#api.save(teamId, input);
      if (result.ok) return this.#saved(sheet, result.data);
      this.#update(teamId, (now) => ({ ...now, error: result.message }));
      if (result.code === "failed") this.#saveIn(teamId, RETRY_DELAY_MS);
    });
  }

  #saved({ copy, marks: sent }: Sheet, { marks, rubric, counted, conflictWith }: SavedGrade): void {
    if (JSON.stringify(rubric) !== JSON.stringify(this.#state.rubric)) this.#set({ rubric });
    this.#update(copy.teamId, (sheet) =>
      absorb({ ...sheet, error: undefined }, conflictWith ? copy.marks : sent, marks, conflictWith),
    );
    // The grader may have undone the disputed change meanwhile, leaving others to send.
    if (conflictWith) this.#saveIn(copy.teamId, SAVE_DELAY_MS);
    if (counted.id !== copy.counted?.id || counted.checkState !== copy.counted.checkState) {
      void this.load(copy.teamId);
    }
  }

  #saveIn(teamId: string, delayMs: number): void {
    clearTimeout(this.#timers.get(teamId));
    this.#timers.set(
      teamId,
      setTimeout(() => void this.save(teamId), delayMs),
    );
  }

  /** One request at a time for a copy: a read that crossed a save would bring older marks back. */
  #inTurn(teamId: string, work: () => Promise<void>): Promise<void> {
    const turn = (this.#turns.get(teamId) ?? Promise.resolve()).then(work);
    this.#turns.set(teamId, turn);
    return turn;
  }

  #update(teamId: string, change: (sheet: Sheet) => Sheet): void {
    const sheet = this.#state.sheets.get(teamId);
    if (sheet) this.#put(change(sheet));
  }

  #put(sheet: Sheet): void {
    const { rubric, queue, sheets } = this.#state;
    const { teamId, counted, versions } = sheet.copy;
    const entry = queueEntry(
      rubric,
      { teamId, counted, marks: sheet.marks },
      versions.some(({ waiting }) => waiting),
    );
    this.#set({
      sheets: new Map(sheets).set(teamId, sheet),
      queue: queue.map((other) => (other.teamId === teamId ? entry : other)),
    });
  }

  #set(change: Partial<DeskState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
