import { IndexeddbPersistence } from "y-indexeddb";
import * as Y from "yjs";
import { connectionOf } from "@/components/live/browser-connection";
import type { Answer } from "@/domain/answers/answer";
import { answerOf } from "@/domain/drafts/document";
import { DraftSync } from "./draft-sync";
import { leftoverSenders, localCopyName, markUnsent, onSignOut, unsentMarks } from "./local-copies";

const stores = new Map<string, DraftStore>();

export function draftStoreOf(userId: string): DraftStore {
  const store = stores.get(userId) ?? new DraftStore(userId);
  stores.set(userId, store);
  return store;
}

/** One person's drafts in this tab. They stay open from page to page, so no save is cut short. */
class DraftStore {
  /** Draft ids by team and exercise, to come back to an exercise without asking the server. */
  readonly knownIds = new Map<string, string>();
  readonly #userId: string;
  readonly #drafts = new Map<string, DraftSync>();

  constructor(userId: string) {
    this.#userId = userId;
    connectionOf(userId).whenOnline(() => void this.sendLeftovers());
    leftoverSenders.set(userId, () => this.sendLeftovers());
    onSignOut(userId, () => this.#closeAll());
    addEventListener("beforeunload", (event) => {
      if ([...this.#drafts.values()].some(hasUnsentWork)) event.preventDefault();
    });
    document.addEventListener("visibilitychange", () => {
      for (const draft of this.#drafts.values()) void draft.flush();
    });
  }

  open(draftId: string): DraftSync {
    const draft = this.#drafts.get(draftId) ?? this.#load(draftId);
    this.#drafts.set(draftId, draft);
    return draft;
  }

  /** Sends the unsent work of any tab, open or closed. Returns the answers that could not be sent. */
  async sendLeftovers(): Promise<Answer[]> {
    await connectionOf(this.#userId).firstAttempt;
    const attempts = [...unsentMarks(this.#userId)].map(async ([draftId, marks]) => {
      const draft = this.open(draftId);
      await this.#readLocalCopy(draft);
      if (!(await draft.flush())) return [answerOf(draft.doc)];
      for (const mark of marks) localStorage.removeItem(mark);
      this.#mark(draft);
      return [];
    });
    return (await Promise.all(attempts)).flat();
  }

  #closeAll(): void {
    for (const draft of this.#drafts.values()) draft.close();
    this.#drafts.clear();
    this.knownIds.clear();
  }

  #load(draftId: string): DraftSync {
    const doc = new Y.Doc();
    const local = new IndexeddbPersistence(localCopyName(this.#userId, draftId), doc);
    const draft = new DraftSync(connectionOf(this.#userId), draftId, doc, whenRead(local));
    draft.state.subscribe(() => this.#mark(draft));
    doc.on("update", () => this.#mark(draft));
    return draft;
  }

  /** Another tab may have added to the local copy since this one read it. */
  async #readLocalCopy({ draftId, doc }: DraftSync): Promise<void> {
    const local = new IndexeddbPersistence(localCopyName(this.#userId, draftId), new Y.Doc());
    await whenRead(local);
    Y.applyUpdate(doc, Y.encodeStateAsUpdate(local.doc), local);
    local.doc.destroy();
  }

  #mark(draft: DraftSync): void {
    markUnsent(this.#userId, draft.draftId, draft.doc.clientID, hasUnsentWork(draft));
  }
}

function hasUnsentWork({ state }: DraftSync): boolean {
  return state.get() !== "saved" && state.get() !== "loading";
}

/** `whenSynced` never settles if the browser refuses storage, and they must still be able to work. */
function whenRead(local: IndexeddbPersistence): Promise<unknown> {
  return local.get("").then(
    () => local.whenSynced,
    () => {},
  );
}
