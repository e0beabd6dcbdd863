import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { TILE_SETS } from '../../words/tile-sets.ts';
import type { Premium } from '../board.ts';
import { lettersOf, nextPremium, scoreWord } from './word-score.ts';

function tapped(times: number): Premium | null {
  return range(times).reduce<Premium | null>(nextPremium, null);
}

test.each([
  { word: 'quiet', taps: [], total: 14, why: 'the letters add up' },
  { word: 'QUIET', taps: [1, 0, 0, 0, 3], total: 48, why: 'a double letter comes before a double word' },
  { word: 'QUIET', taps: [2], total: 34, why: 'two taps are a triple letter' },
  { word: 'QUIET', taps: [5], total: 14, why: 'the fifth tap clears the premium' },
  { word: '?QUIET', taps: [4], total: 12, why: 'a blank is worth nothing, and still triples the word' },
  { word: 'RETAINED', taps: [4, 0, 0, 0, 0, 0, 0, 4], total: 81, why: 'two triple words multiply' },
])('$word scores $total: $why', ({ word, taps, total }) => {
  const letters = lettersOf(word, TILE_SETS.english)!.map((letter, at) => ({
    ...letter,
    premium: tapped(taps[at] ?? 0),
  }));
  expect(scoreWord(TILE_SETS.english, letters).total).toBe(total);
});

test('a word is spelt in the set’s own tiles', () => {
  expect(lettersOf('calle', TILE_SETS.spanish)?.map(({ face }) => face)).toEqual(['C', 'A', 'LL', 'E']);
  expect(lettersOf('ДА', TILE_SETS.english)).toBeUndefined();
});
