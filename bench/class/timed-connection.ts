import { SAVE_DELAY_MS } from "@/components/drafts/draft-sync";
import { LiveConnection } from "@/components/live/connection";
import type { ActionResult } from "@/domain/action-result";
import type { InputOf, OutputOf, RequestName } from "@/domain/live/protocol";
import type { Measures } from "./measures";

export interface Run {
  url: string;
  sessionId: string;
  /** Replaced at each part of the run. */
  measures: Measures;
  /** The link is meant to drop: being cut off is then no error, as long as nothing is lost. */
  expectsDrops: boolean;
}

/** When each update on its way was due to leave. */
const departures = new Map<string, number>();

/** The browser's own connection, with a stopwatch. */
export class TimedConnection extends LiveConnection {
  readonly #run: Run;
  #oldestKeystrokeAt: number | undefined;

  constructor(run: Run, userId: string, cookie: string) {
    super(userId, run.url, { extraHeaders: { cookie, origin: run.url } });
    this.#run = run;
    this.state.subscribe(() => {
      if (!this.online && !run.expectsDrops) run.measures.errors.push("connection lost");
    });
    this.on("draft:update", ({ update }) => {
      const dueAt = departures.get(update);
      if (dueAt !== undefined) run.measures.record("partner", dueAt);
      departures.delete(update);
    });
  }

  noteKeystroke(dueAt: number): void {
    this.#oldestKeystrokeAt ??= dueAt;
  }

  override async request<Name extends RequestName>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<ActionResult<OutputOf<Name>>> {
    const typedAt = name === "draft:save" ? this.#oldestKeystrokeAt : undefined;
    const dueAt = Math.min(performance.now(), (typedAt ?? Infinity) + SAVE_DELAY_MS);
    if (typedAt !== undefined) {
      this.#oldestKeystrokeAt = undefined;
      departures.set((input as InputOf<"draft:save">).update, dueAt);
    }
    const reply = await super.request(name, input);
    const { measures, expectsDrops } = this.#run;
    if (!reply.ok && (this.online || !expectsDrops)) measures.errors.push(`${name}: ${reply.code}`);
    if (typedAt !== undefined && reply.ok) measures.record("save", dueAt);
    else if (typedAt !== undefined) this.#oldestKeystrokeAt = typedAt;
    return reply;
  }
}
