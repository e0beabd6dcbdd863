import { expect, test } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { matchGames, matchResult, type Player } from './match.ts';
import { listOf } from './testing/fixtures.ts';

test('the players take turns to start, and both games of a pair have the same deal', () => {
  const starts: string[][] = [];
  const passer =
    (name: string): Player =>
    ({ turn, turns, rack }) => {
      if (turns.length === 0) starts.push([name, rack!.join('')]);
      return { type: 'pass', turn };
    };
  const [first, second] = matchGames([passer('al'), passer('bo')], listOf('AT'), seededRandom(1));
  expect(starts).toEqual(['al', 'bo'].map((name) => [name, starts[0]![1]]));
  expect(second).toEqual(first!.toReversed());
});

test('a level game is half a win, and intervals are worked out over pairs', () => {
  // The pairs' mean spreads are 10 and 30: their standard error is 10.
  const scores = [
    [300, 300],
    [320, 300],
    [400, 300],
    [260, 300],
  ];
  expect(matchResult(scores)).toMatchObject({
    wins: [2.5, 1.5],
    meanScores: [320, 300],
    share: { mean: 0.625 },
    spread: { mean: 20, interval: [expect.closeTo(0.4), expect.closeTo(39.6)] },
  });
  expect(matchResult(scores.slice(0, 2)).spread.interval).toBeNull();
});
