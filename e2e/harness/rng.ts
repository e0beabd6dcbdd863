import { seededRandom, type Random } from '../../shared/base/random.ts';

export interface Rng {
  readonly below: Random;
  chance(inHundred: number): boolean;
  oneOf<const Item>(items: readonly Item[]): Item;
}

export function seededRng(seed: number): Rng {
  const below = seededRandom(seed);
  return {
    below,
    chance: (inHundred) => below(10_000) < inHundred * 100,
    oneOf: (items) => items[below(items.length)]!,
  };
}
