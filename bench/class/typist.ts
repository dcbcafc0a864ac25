import type * as Y from "yjs";
import type { DraftSync } from "@/components/drafts/draft-sync";
import { caretAt, indexOfCaret } from "@/components/editing/caret";
import { textOf } from "@/domain/drafts/document";

const PROSE = "le disjoncteur s’ouvre après cinq échecs puis laisse passer une sonde ";
const BACKSPACE_SHARE = 0.08;

/** Types one comment line at the end of a shared text, as an editor would, and remembers it apart. */
export class Typist {
  /** What the line must say in the end. */
  typed = "";
  readonly #sync: DraftSync;
  readonly #text: Y.Text;
  readonly #opening: string;
  #caret: Y.RelativePosition;

  constructor(sync: DraftSync, key: string, signature: string) {
    this.#sync = sync;
    this.#text = textOf(sync.doc, key);
    this.#opening = `\n// ${signature} `;
    this.#text.insert(this.#text.length, `${this.#opening}\n`);
    this.#caret = caretAt(this.#text, this.#text.length - 1);
  }

  get line(): string {
    return `${this.#opening}${this.typed}\n`;
  }

  press(): void {
    let index = indexOfCaret(this.#text, this.#caret) ?? 0;
    if (this.typed && Math.random() < BACKSPACE_SHARE) {
      this.#text.delete(--index, 1);
      this.typed = this.typed.slice(0, -1);
    } else {
      const letter = PROSE.charAt(this.typed.length % PROSE.length);
      this.#text.insert(index++, letter);
      this.typed += letter;
    }
    const caret = (this.#caret = caretAt(this.#text, index));
    this.#sync.cursors.awareness.setLocalStateField("selection", { anchor: caret, head: caret });
  }
}
