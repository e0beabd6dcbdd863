import { expect, test } from 'vitest';
import { TILE_SETS } from '../words/tile-sets.ts';
import { place, STANDARD_LAYOUT } from './board.ts';
import { scorePlay } from './score.ts';
import { boardWith, tilesOf } from './testing/table.ts';

function scoreOf(plays: string[], play: string) {
  const board = boardWith(plays);
  const placement = place(STANDARD_LAYOUT, board, tilesOf(play, board));
  if (!placement.ok) throw new Error(placement.refusal.code);
  return scorePlay({ layout: STANDARD_LAYOUT, tileSet: TILE_SETS.english }, placement.value);
}

test('the board has 8 triple words, 17 double words, 12 triple letters and 24 double letters', () => {
  const count = (mark: string) => STANDARD_LAYOUT.join('').split(mark).length - 1;
  expect(['T', 'D', 't', 'd', '.'].map(count)).toEqual([8, 17, 12, 24, 164]);
  expect(STANDARD_LAYOUT.map((_, col) => STANDARD_LAYOUT.map((row) => row[col]).join(''))).toEqual(STANDARD_LAYOUT);
});

test.each([
  { board: [], play: '8H CAT', score: 10, why: 'the star doubles (3+1+1)' },
  { board: ['8H CAT'], play: '8H CATS', score: 6, why: 'a premium counts only on the turn it is covered' },
  { board: [], play: '8D CHEAT', score: 26, why: 'the letter is doubled before the word (6+4+1+1+1)' },
  { board: ['8F CAT'], play: 'F6 ZAC', score: 34, why: 'a triple letter (30+1+3)' },
  { board: [], play: '8H cAT', score: 4, why: 'a blank is worth nothing, but still doubles the word' },
  { board: [], play: '8D cHEAT', score: 14, why: 'a blank on a double letter is still nothing' },
  { board: ['8H cAT'], play: '8H CATS', score: 3, why: 'a blank stays worthless' },
  { board: ['8H CAT'], play: '9I HA', score: 20, why: 'a doubled H counts in HA (9) and AH (9), with TA (2)' },
  { board: ['5F CAT'], play: 'E5 SO', score: 16, why: 'a double word counts in SO (4) and SCAT (12)' },
  { board: ['5H A'], play: '5E RETAINS', score: 28, why: 'two double words make four times' },
  { board: ['1E I'], play: '1A RETAINED', score: 140, why: 'two triple words make nine times 10, and then 50' },
  { board: ['1B AAAAAA', '1I EEEEEE'], play: '1A SAAAAAASEEEEEES', score: 405, why: 'three make 27 times 15' },
  { board: [], play: '8H RETAINS', score: 66, why: 'seven tiles add 50, after the doubling' },
  { board: [], play: '8H RETAIN', score: 14, why: 'six tiles add nothing' },
  { board: ['8H R'], play: '8H RETAINS', score: 8, why: 'nor do seven letters from six tiles' },
  { board: ['8H CAT', '9K O'], play: '8K S', score: 8, why: 'one tile counts each of its words once (6+2)' },
  { board: ['8H CAT'], play: 'H8 CO', score: 4, why: 'one tile with one word counts it once' },
])('$play scores $score: $why', ({ board, play, score }) => {
  expect(scoreOf(board, play).total).toBe(score);
});

test('the score shows its working, the word along the play first', () => {
  expect(scoreOf(['5F CAT'], 'E5 SO').words).toEqual([
    { faces: ['S', 'O'], points: [1, 1], times: 2, score: 4 },
    { faces: ['S', 'C', 'A', 'T'], points: [1, 3, 1, 1], times: 2, score: 12 },
  ]);
});
