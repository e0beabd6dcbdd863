import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { ladderAfter, type RatedGame } from './ladder.ts';

test('the levels have the ratings that the manual gives', () => {
  expect(ladderAfter([]).rungs.map(({ rating }) => rating)).toEqual([400, 850, 1400, 1900, 2200, 2700, 2850, 2880]);
});

test.each([
  { result: 1, rating: 1700, suggested: 'keen' },
  { result: 0.5, rating: 1400, suggested: 'casual' },
  { result: 0, rating: 1100, suggested: 'easy' },
] as const)('a first result of $result against casual leads to $suggested', ({ result, ...expected }) => {
  expect(ladderAfter([{ level: 'casual', result }])).toMatchObject({ ...expected, games: 1 });
});

test('somebody who beats the same levels every time settles between those and the rest', () => {
  const games: RatedGame[] = [];
  while (games.length < 40) {
    const level = ladderAfter(games).suggested;
    games.push({ level, result: ['beginner', 'easy', 'casual', 'keen', 'strong'].includes(level) ? 1 : 0 });
  }
  expect(new Set(games.slice(-20).map(({ level }) => level))).toEqual(new Set(['strong', 'greedy']));
});

test('a rating has a floor, and a level that is not known is passed over', () => {
  const losses = range(99).map((): RatedGame => ({ level: 'beginner', result: 0 }));
  expect(ladderAfter([...losses, { level: 'wizard', result: 1 }])).toMatchObject({ rating: 100, games: 99, change: 0 });
});
