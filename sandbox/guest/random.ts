import type { Commands } from "./runtime";

/** Seeded randomness. The generator is Mulberry32. */
export function installRandom(): Commands {
  const { imul } = Math;
  let state = 0;

  function nextWord(): number {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  }

  const hex = (): string => nextWord().toString(16).padStart(8, "0");

  function randomUUID(): string {
    const [b, c] = [hex(), hex()];
    const variant = "89ab"[nextWord() % 4];
    return `${hex()}-${b.slice(0, 4)}-4${b.slice(5)}-${variant}${c.slice(1, 4)}-${c.slice(4)}${hex()}`;
  }

  const getRandomValues = (array: Uint32Array): Uint32Array => (
    array.set(array.map(nextWord)),
    array
  );

  Math.random = () => nextWord() / 2 ** 32;
  Object.assign(globalThis, { crypto: { randomUUID, getRandomValues } });
  return { seed: (seed: number) => void (state = imul(seed + 1, 0x9e3779b1)) };
}
