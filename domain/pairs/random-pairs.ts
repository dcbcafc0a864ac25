/** Pairs, the last of which is a trio when the count is odd. `random` gives a number in [0, 1). */
export function randomPairs<T>(people: T[], random: () => number = Math.random): T[][] {
  const shuffled = people
    .map((person) => ({ person, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ person }) => person);
  const count = Math.floor(shuffled.length / 2);
  return Array.from({ length: count }, (_, pair) =>
    shuffled.slice(2 * pair, pair === count - 1 ? undefined : 2 * pair + 2),
  );
}
