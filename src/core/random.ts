/** Returns a whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

/** Takes up to `count` items out of `pool`, in a random order. */
export function takeAtRandom<Item>(pool: Item[], count: number, random: Random): Item[] {
  return Array.from({ length: Math.min(count, pool.length) }, () => pool.splice(random(pool.length), 1)[0] as Item);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return takeAtRandom([...items], items.length, random);
}
