import type { Kind } from '../../shared/games.ts';

export interface GameName {
  readonly title: string;
  readonly blurb: string;
}

export const GAME_NAMES: Readonly<Record<Kind, GameName>> = {
  scrabble: { title: 'Scrabble', blurb: 'Take turns to build words on one board. For one to four.' },
  bananagrams: { title: 'Bananagrams', blurb: 'Race to use up your tiles, or build together. For one to eight.' },
  scorekeeper: { title: 'Scrabble scorekeeper', blurb: 'The sums, the clock and the judge, quicker than a pencil.' },
  companion: { title: 'Bananagrams companion', blurb: 'Split, the stopwatch, the judge and the evening’s tally.' },
};

export const KINDS = Object.keys(GAME_NAMES) as Kind[];

/** Played on the screen. The other kinds keep company with real tiles. */
export const DIGITAL_KINDS = ['scrabble', 'bananagrams'] as const satisfies Kind[];
export type DigitalKind = (typeof DIGITAL_KINDS)[number];

export function isTableside(kind: Kind): boolean {
  return DIGITAL_KINDS.every((digital) => digital !== kind);
}
