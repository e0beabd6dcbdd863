import { BUNCH_SIZES, type Rules } from './rules.ts';

const MEASURES = ['time', 'words'] as const;

/** A kind of Solitaire record. Time is in milliseconds. */
export interface Contest {
  readonly bunchSize: number;
  readonly assisted: boolean;
  readonly measure: (typeof MEASURES)[number];
}

export const CONTESTS: readonly Contest[] = BUNCH_SIZES.flatMap((bunchSize) =>
  [false, true].flatMap((assisted) => MEASURES.map((measure) => ({ bunchSize, assisted, measure }))),
);

/** A game is assisted if it allows hints, or tells good words from bad before the last tile is down. */
export function contestOf({ bunchSize, checking, hints }: Rules, measure: Contest['measure']): Contest {
  return { bunchSize, assisted: hints || checking !== 'at-the-end', measure };
}

/** The name that records are saved under. */
export function contestName({ bunchSize, assisted, measure }: Contest): string {
  return `bananagrams/${bunchSize}${assisted ? '-assisted' : ''}/${measure}`;
}
