import { itemAt } from '../../shared/base/lists.ts';
import { seededRandom } from '../../shared/base/random.ts';

/** Seeded random choices, in the forms that drawing needs. */
export interface Chance {
  readonly between: (low: number, high: number) => number;
  /** Within `reach` of zero, and usually much nearer. */
  readonly around: (reach: number) => number;
  readonly happens: (probability: number) => boolean;
  readonly pick: <Item>(items: readonly Item[]) => Item;
}

const STEPS = 2 ** 24;

export function chanceOf(seed: number): Chance {
  const random = seededRandom(seed);
  const unit = (): number => random(STEPS) / STEPS;
  return {
    between: (low, high) => low + (high - low) * unit(),
    around: (reach) => reach * (unit() - unit()),
    happens: (probability) => unit() < probability,
    pick: (items) => itemAt(items, random(items.length)),
  };
}
