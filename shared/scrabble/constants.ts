// Figures that both the schemas and the pages need. This file imports nothing, so that either can import it.

export const MAX_SEATS = 4;
export const RACK_SIZE = 7;

/** For placing all seven tiles. */
export const BONUS = 50;

export const MAX_HEAD_START = 500;
export const MULTIPLIERS = [1, 1.5, 2] as const;

/** A real game has under a hundred. Every correction rescores the sheet and every view carries it, so it needs a limit. */
export const MAX_LINES = 400;

/** In one play or one rack. Beside a real board, more than seven is only a warning. */
export const MAX_TILES = 21;

/** On a real board at which the sheet is begun in mid-game. A real set may have gained a few from another. */
export const MAX_STARTING_TILES = 120;

export const MIN_SCOREKEEPER_SEATS = 2;

/** In one entry beside a real board. */
export const MAX_POINTS = 9999;

/** On one line of an opened record. */
export const MAX_NOTES = 50;
export const MAX_NOTE_LENGTH = 10_000;

/** A game on a real board enters the same record categories as one on a screen. */
export const RECORD_CATEGORIES = {
  game: 'scrabble/rivals/score',
  soloGame: 'scrabble/solo/score',
  play: 'scrabble/any/play',
  word: 'scrabble/any/word',
} as const;
