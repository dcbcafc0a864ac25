import { setTimeout as delay } from "node:timers/promises";
import * as Y from "yjs";
import { DraftSync } from "@/components/drafts/draft-sync";
import { followSubmissions } from "@/components/drafts/follow-submissions";
import { CODE_KEY } from "@/domain/answers/answer";
import { textOf } from "@/domain/drafts/document";
import type { SubmissionSummary } from "@/domain/drafts/versions";
import { loadPage } from "./load-page";
import { type Run, TimedConnection } from "./timed-connection";
import { Typist } from "./typist";

export const CODE_EXERCISE = "resilience";
const KEYSTROKE_MS = 200;
/** They type for a third of each cycle. */
const CYCLE_MS = 15_000;
const PAGE_EVERY_MS = 60_000;

export interface Person {
  id: string;
  teamId: string;
  cookie: string;
}

/** One simulated student, on the browser's own sync code. */
export class Student {
  readonly person: Person;
  readonly live: TimedConnection;
  readonly sync: DraftSync;
  readonly typist: Typist;
  readonly #run: Run;
  #shown = "";
  #onVerdict: (() => void) | undefined;

  private constructor(run: Run, person: Person, live: TimedConnection, sync: DraftSync) {
    this.#run = run;
    this.person = person;
    this.live = live;
    this.sync = sync;
    this.typist = new Typist(sync, CODE_KEY, person.id);
    followSubmissions(live, run.sessionId, ([latest]) => latest && void this.#show(latest));
  }

  /** Loads the exercise's page and opens its draft. */
  static async arrive(run: Run, person: Person): Promise<Student> {
    const { sessionId } = run;
    await loadPage(run, `/classe/${sessionId}/${CODE_EXERCISE}`, person.cookie);
    const live = new TimedConnection(run, person.id, person.cookie);
    live.keepAsking("session:follow", { sessionId }, () => {});
    live.keepAsking("class:read", { sessionId }, () => {});
    const draftId = await new Promise<string>((resolve, reject) => {
      live.keepAsking("draft:open", { sessionId, exerciseId: CODE_EXERCISE }, (reply) =>
        reply.ok ? resolve(reply.data.draftId) : reject(new Error(reply.message)),
      );
    });
    const sync = new DraftSync(live, draftId, new Y.Doc());
    await new Promise<void>((resolve) => sync.loaded.subscribe(resolve));
    sync.cursors.enter({ id: person.id, name: "Camille Martin" });
    return new Student(run, person, live, sync);
  }

  get code(): string {
    return textOf(this.sync.doc, CODE_KEY).toJSON();
  }

  /** Types and loads pages on a timetable that does not wait for the server. */
  async work(durationMs: number): Promise<void> {
    const start = performance.now();
    const end = start + durationMs;
    await Promise.all([this.#type(start, end), this.#browse(start, end)]);
  }

  /** Resolves with the verdict. */
  async submit(dueAt: number): Promise<void> {
    await until(dueAt);
    const { measures } = this.#run;
    const verdict = new Promise<void>((resolve) => (this.#onVerdict = resolve));
    const { draftId } = this.sync;
    // On a link that drops, they press the button again.
    while (
      !(await this.sync.flush()) ||
      !(await this.live.request("submission:create", { draftId })).ok
    )
      await delay(500);
    measures.record("receipt", dueAt);
    await verdict;
    measures.record("verdict", dueAt);
  }

  /** A receipt needs its copy, and whoever submitted fetches its report. */
  async #show({ id, checking, answer }: SubmissionSummary): Promise<void> {
    const shown = this.#shown;
    const state = `${id} ${checking}`;
    if (state === shown) return;
    this.#shown = state;
    if (!answer && !shown.startsWith(id))
      void this.live.request("submission:read", { submissionId: id });
    if (checking || !this.#onVerdict) return;
    await loadPage(this.#run, `/api/submissions/${id}/report`, this.person.cookie);
    this.#onVerdict();
  }

  async #type(start: number, end: number): Promise<void> {
    const shift = Math.random() * CYCLE_MS;
    for (let dueAt = start; dueAt < end; dueAt += KEYSTROKE_MS * (0.5 + Math.random())) {
      if (dueAt === start || (dueAt + shift) % CYCLE_MS > CYCLE_MS / 3) continue;
      await until(dueAt);
      this.live.noteKeystroke(dueAt);
      this.typist.press();
    }
  }

  async #browse(start: number, end: number): Promise<void> {
    for (let dueAt = start + Math.random() * PAGE_EVERY_MS; dueAt < end; dueAt += PAGE_EVERY_MS) {
      await until(dueAt);
      const page = ["", "/decomposition", "/escalade", `/${CODE_EXERCISE}`][
        Math.floor(Math.random() * 4)
      ];
      await loadPage(this.#run, `/classe/${this.#run.sessionId}${page}`, this.person.cookie, dueAt);
    }
  }
}

function until(dueAt: number): Promise<void> {
  return delay(Math.max(0, dueAt - performance.now()));
}
