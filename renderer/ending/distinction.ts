import type { Seat } from '../../shared/core/game.ts';
import { assistedCategory } from '../../shared/core/stats.ts';
import type { SeatView } from '../../shared/protocol/views.ts';
import type { Face } from '../../shared/words/alphabet.ts';

/** One true thing to say of a player's game. It must make sense without its word, since a rude one is not shown. */
export interface Distinction {
  readonly title: string;
  readonly detail?: string;
  readonly word?: readonly Face[] | undefined;
}

/** One line of an ending. */
export interface Finisher {
  readonly seat: Seat;
  readonly isWinner: boolean;
  readonly score?: number | undefined;
  /** Beside the name: a handicap, or why they are out. */
  readonly note?: string | undefined;
  readonly distinction: Distinction | undefined;
}

/** The seat's best item, the earliest of equals, and whether it beats every item of the other seats outright. */
export function bestOf<Item extends { readonly seat: Seat }>(
  items: readonly Item[],
  seat: Seat,
  measure: (item: Item) => number,
): (Item & { readonly beatsAll: boolean }) | undefined {
  const [best] = items.filter((item) => item.seat === seat).sort((a, b) => measure(b) - measure(a));
  return best && { ...best, beatsAll: items.every((item) => item.seat === seat || measure(item) < measure(best)) };
}

export type RecordHolder = Pick<SeatView, 'bests' | 'computer'>;

/** The record that `value` has beaten, if any. It must beat the best with help and the best without. */
export function recordBeaten({ bests, computer }: RecordHolder, category: string, value: number): number | undefined {
  const records = bests.filter(({ contest }) => [category, assistedCategory(category)].includes(contest));
  const record = Math.max(...records.map((best) => best.value));
  return computer === null && records.length > 0 && value > record ? record : undefined;
}

/** The first that holds. */
export function firstOf(candidates: readonly (Distinction | false | undefined)[]): Distinction | undefined {
  return candidates.find((candidate): candidate is Distinction => Boolean(candidate));
}
