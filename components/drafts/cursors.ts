import { fromBase64, toBase64 } from "lib0/buffer";
import {
  applyAwarenessUpdate,
  Awareness,
  encodeAwarenessUpdate,
  removeAwarenessStates,
} from "y-protocols/awareness";
import type * as Y from "yjs";

/** Who else is in a draft, and where. A cursor travels with the edit that moved it. */
export class Cursors {
  readonly awareness: Awareness;
  #changed = false;
  /** A newcomer must announce itself; after that, there is no point in telling an empty room. */
  #announced = false;

  constructor(doc: Y.Doc, onChange: () => void) {
    this.awareness = new Awareness(doc);
    this.awareness.setLocalState(null);
    this.awareness.on("update", ({ added }: { added: number[] }, origin: unknown) => {
      if (origin === this) {
        if (added.length > 0) this.#renew();
      } else if (origin === "local" && (!this.#announced || this.#hasCompany())) {
        this.#changed = true;
        onChange();
      }
    });
  }

  /** Shows this person to the others, as the `user` field of their awareness state. */
  enter(user: { id: string; name: string }): void {
    this.#announced = false;
    this.awareness.setLocalState({ user });
  }

  leave(): void {
    this.#announced = false;
    this.awareness.setLocalState(null);
  }

  takeChange(): string | undefined {
    if (!this.#changed) return undefined;
    this.#changed = false;
    this.#announced = true;
    return toBase64(encodeAwarenessUpdate(this.awareness, [this.awareness.clientID]));
  }

  receive(cursor: string): void {
    applyAwarenessUpdate(this.awareness, fromBase64(cursor), this);
  }

  forget(clientId: number): void {
    if (clientId === this.awareness.clientID) return;
    removeAwarenessStates(this.awareness, [clientId], this);
    // Should they come back, they count as a newcomer, and are answered.
    this.awareness.meta.delete(clientId);
  }

  /** After a change of connection, nobody knows who is there. */
  startAfresh(): void {
    for (const clientId of this.awareness.meta.keys()) this.forget(clientId);
    this.#renew();
  }

  #renew(): void {
    const state = this.awareness.getLocalState();
    if (!state) return;
    this.#announced = false;
    this.awareness.setLocalState(state);
  }

  #hasCompany(): boolean {
    return this.awareness.meta.size > 1;
  }
}
