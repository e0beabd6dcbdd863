import type { Kind } from '../../shared/games.ts';

export const GAME_NAMES: Readonly<Record<Kind, { readonly title: string; readonly blurb: string }>> = {
  scrabble: { title: 'Scrabble', blurb: 'Take turns to build words on one board. For one to four.' },
  bananagrams: { title: 'Bananagrams', blurb: 'Race to use up your tiles, or build together. For one to eight.' },
};

export const KINDS = Object.keys(GAME_NAMES) as Kind[];
