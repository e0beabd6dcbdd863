export const MOST_SEATS = 4;

export const RACK_SIZE = 7;

/** For placing all seven tiles. */
export const BONUS = 50;

/** A game on a real board enters the same contests as one on a screen. */
export const RECORD_CATEGORIES = {
  game: 'scrabble/rivals/score',
  soloGame: 'scrabble/solo/score',
  play: 'scrabble/any/play',
  word: 'scrabble/any/word',
} as const;
