import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

/** How many seeds there are to pick from. */
export const SEEDS = 2 ** 31;

/** The same numbers for the same seed, on every machine. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike.
  generator.jump();
  return (below) => uniformInt(generator, 0, below - 1);
}

/** Picks `count` items blind, or as many as there are. Drawing them all is a shuffle. */
export function draw<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const left = [...items];
  const drawn: Item[] = [];
  while (drawn.length < count && left.length > 0) drawn.push(...left.splice(random(left.length), 1));
  return drawn;
}
