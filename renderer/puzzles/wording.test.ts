import { expect, test } from 'vitest';
import { sharedText } from './wording.ts';

test('a shared result has a row for each try', () => {
  const result = { solved: true, marks: [0, 3, 5], hints: 1, seconds: 245, onTheDay: true };
  expect(sharedText('bananagrams', '2027-03-02', result, 4).split('\n')).toEqual([
    'Tilehouse All 21, 2 Mar 2027',
    '3 tries · 1 hint · 4:05',
    '⬜⬜⬜⬜⬜',
    '🟨🟨🟨⬜⬜',
    '🟩🟩🟩🟩🟩',
    '🔥 4-day streak',
  ]);
});

test('a puzzle that was given up says so', () => {
  const result = { solved: false, marks: [], hints: 0, seconds: null, onTheDay: false };
  expect(sharedText('scrabble', '2027-03-02', result, 0)).toBe('Tilehouse Top score, 2 Mar 2027\nNot solved');
});
