import type { Random } from './random.ts';

/** Picks `count` items blind, or as many as there are. Drawing them all is a shuffle. */
export function draw<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const left = [...items];
  const drawn: Item[] = [];
  while (drawn.length < count && left.length > 0) drawn.push(...left.splice(random(left.length), 1));
  return drawn;
}
