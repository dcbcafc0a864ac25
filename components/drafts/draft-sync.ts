import { fromBase64, toBase64 } from "lib0/buffer";
import * as Y from "yjs";
import type { LiveConnection } from "@/components/live/connection";
import { Watched } from "@/components/live/watched";
import type { ActionResult } from "@/domain/action-result";
import { DRAFT_TOO_LARGE, MAX_DRAFT_BYTES } from "@/domain/drafts/limits";
import { Cursors } from "./cursors";

/**
 * `saved`: the server has committed every edit. `offline` and `signedOut`: some edits are only on
 * this computer. `failed`: the server said no, and `problem` says why.
 */
export type SaveState = "loading" | "saved" | "saving" | "offline" | "signedOut" | "failed";

type Failure = Omit<Extract<ActionResult, { ok: false }>, "ok">;

export const SAVE_DELAY_MS = 200;
const RETRY_MS = 1500;

/** Keeps one document in step with the server's log. It needs no browser. */
export class DraftSync {
  readonly draftId: string;
  readonly doc: Y.Doc;
  readonly cursors: Cursors;
  readonly state = new Watched<SaveState>("loading");
  readonly problem = new Watched<string | null>(null);
  /** The document has been the server's once: it can be shown. */
  readonly loaded = new Watched(false);
  readonly #live: LiveConnection;
  readonly #subscriptions: (() => void)[];
  /** Edits stay here until they are acknowledged. */
  #unsent: Uint8Array[] = [];
  /** Every update up to this one is in the document. */
  #seq = 0;
  /** The highest update heard of. */
  #head = 0;
  #mustCompare = true;
  #closed = false;
  #exchanges: Promise<unknown>;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Nothing is exchanged before `restored` settles: the local copy may hold unsent work. */
  constructor(live: LiveConnection, draftId: string, doc: Y.Doc, restored?: Promise<unknown>) {
    this.draftId = draftId;
    this.doc = doc;
    this.#live = live;
    this.#exchanges = restored ?? Promise.resolve();
    this.cursors = new Cursors(doc, () => this.#flushIn(SAVE_DELAY_MS));
    doc.on("update", (update, origin) => {
      if (origin === this) return;
      this.#unsent.push(update);
      this.#report();
      this.#flushIn(SAVE_DELAY_MS);
    });
    const mine =
      <Push extends { draftId: string }>(listener: (push: Push) => void) =>
      (push: Push): void => {
        if (push.draftId === draftId) listener(push);
      };
    this.#subscriptions = [
      live.on(
        "draft:update",
        mine(({ seq, update, cursor }) => {
          Y.applyUpdate(doc, fromBase64(update), this);
          if (cursor) this.cursors.receive(cursor);
          this.#received(seq);
        }),
      ),
      live.on(
        "draft:head",
        mine(({ seq }) => this.#heardOf(seq)),
      ),
      live.on(
        "draft:cursor",
        mine(({ cursor }) => this.cursors.receive(cursor)),
      ),
      live.on(
        "draft:left",
        mine(({ clientId }) => this.cursors.forget(clientId)),
      ),
      live.state.subscribe(() => {
        this.#mustCompare = true;
        this.cursors.startAfresh();
        this.#report();
        void this.flush();
      }),
    ];
    void this.flush();
  }

  /** Sends what is waiting, and tells whether all that was typed before the call is now saved. */
  flush(): Promise<boolean> {
    const exchange = this.#exchanges.then(() => this.#exchange());
    this.#exchanges = exchange;
    return exchange;
  }

  close(): void {
    this.#closed = true;
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.doc.destroy();
    clearTimeout(this.#timer);
    void this.#live.request("draft:leave", { draftId: this.draftId });
  }

  async #exchange(): Promise<boolean> {
    if (this.#closed) return false;
    if (!this.#live.online) return this.state.get() === "saved";
    const behind = this.#mustCompare || this.#head > this.#seq;
    const failure = (behind ? await this.#compare() : null) ?? (await this.#send());
    this.problem.set(failure && this.#live.online ? failure.message : null);
    if (failure) this.#mustCompare = true;
    if (failure && failure.code !== "forbidden") this.#flushIn(RETRY_MS);
    this.#report();
    return !failure;
  }

  /** Takes what the server has, and works out what it lacks. */
  async #compare(): Promise<Failure | null> {
    this.#mustCompare = false;
    this.#head = 0;
    const reply = await this.#live.request("draft:sync", {
      draftId: this.draftId,
      stateVector: toBase64(Y.encodeStateVector(this.doc)),
      clientId: this.doc.clientID,
    });
    if (!reply.ok) return reply;
    Y.applyUpdate(this.doc, fromBase64(reply.data.update), this);
    this.#seq = reply.data.seq;
    this.#heardOf(this.#head);
    // Equal state vectors would prove nothing, since a deletion changes none.
    const held = Y.decodeSnapshot(fromBase64(reply.data.snapshot));
    const missing = Y.encodeStateAsUpdate(this.doc, Y.encodeStateVector(held.sv));
    this.#unsent = Y.snapshotContainsUpdate(held, missing) ? [] : [missing];
    this.loaded.set(true);
    return null;
  }

  async #send(): Promise<Failure | null> {
    const { draftId } = this;
    const count = this.#unsent.length;
    const cursor = this.cursors.takeChange();
    if (count === 0) {
      if (cursor) void this.#live.request("draft:cursor", { draftId, cursor });
      return null;
    }
    const update = toBase64(Y.mergeUpdates(this.#unsent));
    // The server hangs up on a message that is too large, and could not say why.
    if (update.length > (MAX_DRAFT_BYTES * 4) / 3)
      return { code: "too_large", message: DRAFT_TOO_LARGE };
    const reply = await this.#live.request("draft:save", { draftId, update, cursor });
    if (!reply.ok) return reply;
    this.#unsent.splice(0, count);
    if (reply.data.seq !== null) this.#received(reply.data.seq);
    return null;
  }

  #received(seq: number): void {
    if (seq === this.#seq + 1) this.#seq = seq;
    this.#heardOf(seq);
  }

  #heardOf(seq: number): void {
    this.#head = Math.max(this.#head, seq);
    if (this.#head > this.#seq) this.#flushIn(SAVE_DELAY_MS);
  }

  #flushIn(delayMs: number): void {
    if (this.#closed) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      void this.flush();
    }, delayMs);
  }

  #report(): void {
    this.state.set(this.#currentState());
  }

  #currentState(): SaveState {
    const connection = this.#live.state.get();
    if (!this.loaded.get()) return "loading";
    if (this.#unsent.length === 0) return "saved";
    if (connection !== "online") return connection === "signedOut" ? "signedOut" : "offline";
    return this.problem.get() ? "failed" : "saving";
  }
}
