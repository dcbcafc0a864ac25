import loadEmscripten from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import { MEMORY_BYTES } from "./limits";

export type Emscripten = Awaited<ReturnType<typeof loadEmscripten>>;

/** All that an instance remembers. Any instance of the same module can take it over. */
export interface MemoryImage {
  statics: Uint8Array;
  heap: Uint8Array;
}

export interface WasmInstance {
  emscripten: Emscripten;
  words: Int32Array;
  freeBytes(): number;
  capture(): MemoryImage;
  restore(image: MemoryImage): void;
}

const PAGE_BYTES = 65_536;
/** The build lays out its static data, then a stack of this size, then the heap. */
const STACK_AREA_BYTES = 5 * 1024 * 1024;
const GMT_OFFSET_FIELD = 36;

/** Finds where the heap starts, and the static word that holds its end: the highest that a large allocation moves. */
function surveyHeap(emscripten: Emscripten, words: Int32Array): { start: number; endAt: number } {
  const start = emscripten._malloc(1) - 16;
  const before = words.slice(0, (start - STACK_AREA_BYTES) / 4);
  const probe = emscripten._malloc(PAGE_BYTES);
  const moved = words.slice(0, before.length).map((word, at) => (word === before[at] ? 0 : word));
  emscripten._free(probe);
  return { start, endAt: moved.indexOf(moved.reduce((a, b) => Math.max(a, b))) };
}

/** An instance of QuickJS with a fixed memory, a virtual clock and UTC for its time zone. */
export async function instantiate(
  module: WebAssembly.Module,
  hooks: { now(): number; outOfMemory(): void },
): Promise<WasmInstance> {
  const pages = MEMORY_BYTES / PAGE_BYTES;
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const words = new Int32Array(memory.buffer);
  const bytes = new Uint8Array(memory.buffer);

  const emscripten = await loadEmscripten({
    wasmMemory: memory,
    async instantiateWasm(imports, done) {
      // The pinned build's minified names for `date_now`, `localtime` and `resize_heap`.
      Object.assign(imports.a ?? {}, {
        p: () => hooks.now(),
        m: (_time: bigint, tm: number) => (words[(tm + GMT_OFFSET_FIELD) / 4] = 0),
        k: () => hooks.outOfMemory(),
      });
      const instance = await WebAssembly.instantiate(module, imports);
      done(instance);
      return instance.exports;
    },
  });

  const { start, endAt } = surveyHeap(emscripten, words);
  const end = (): number => words[endAt] ?? start;
  return {
    emscripten,
    words,
    freeBytes: () => MEMORY_BYTES - end(),
    capture: () => ({
      statics: bytes.slice(0, start - STACK_AREA_BYTES),
      heap: bytes.slice(start, end()),
    }),
    restore({ statics, heap }) {
      bytes.fill(0, start + heap.length, end());
      bytes.set(statics);
      bytes.set(heap, start);
    },
  };
}
