import { expect, test } from 'vitest';
import { makeCoordinate, parseCoordinate, place, STANDARD_LAYOUT } from './board.ts';
import { boardWith, tilesOf } from './testing/table.ts';

function outcome(plays: string[], play: string): string {
  const tiles = play.split(', ').flatMap((part) => tilesOf(part));
  const placement = place(STANDARD_LAYOUT, boardWith(plays), tiles);
  if (!placement.ok) return placement.refusal.code;
  return placement.value.words.map((word) => word.map(({ face }) => face).join('')).join(' ');
}

test.each([
  { board: [], play: '8F CAT', gives: 'CAT' },
  { board: [], play: 'H8 CAT', gives: 'CAT' },
  { board: [], play: '8J T, 8H C, 8I A', gives: 'CAT' },
  { board: ['8H CAT'], play: '8G S...S', gives: 'SCATS' },
  { board: ['8H CAT'], play: 'I7 B.D', gives: 'BAD' },
  { board: ['8H CAT'], play: 'K8 SO', gives: 'SO CATS' },
  { board: ['8H CAT'], play: '9I HA', gives: 'HA AH TA' },
  { board: ['8H CAT', '9K O'], play: '8K S', gives: 'CATS SO' },
  { board: ['15L CAT'], play: '15O S', gives: 'CATS' },
  { board: [], play: '8H .', gives: 'no-tiles' },
  { board: [], play: '8H A', gives: 'one-letter' },
  { board: [], play: '8I CAT', gives: 'misses-the-star' },
  { board: [], play: '8G C.AT', gives: 'gap-in-word' },
  { board: [], play: '8H CA, 9I T', gives: 'not-in-line' },
  { board: [], play: '8H CA, 8I T', gives: 'square-taken' },
  { board: ['8H CAT'], play: 'H8 DO', gives: 'square-taken' },
  { board: ['8H CAT'], play: '8G S....S', gives: 'gap-in-word' },
  { board: ['8H CAT'], play: '9K DO', gives: 'not-joined' },
  { board: ['8M CAT'], play: '8P S', gives: 'off-the-board' },
  { board: ['H1 CAT'], play: 'H0 S', gives: 'off-the-board' },
])('$play on $board gives $gives', ({ board, play, gives }) => {
  expect(outcome(board, play)).toBe(gives);
});

test.each([
  ['8G', { row: 7, col: 6, direction: 'across' }],
  ['O15', { row: 14, col: 14, direction: 'down' }],
] as const)('the coordinate %s is read in either case, and written back', (text, coordinate) => {
  expect(parseCoordinate(text.toLowerCase())).toEqual(coordinate);
  expect(makeCoordinate(coordinate)).toBe(text);
});

test.each(['', '8', 'GG', '8G8', '100A'])('"%s" is no coordinate', (text) => {
  expect(parseCoordinate(text)).toBeUndefined();
});
