import { expect, test } from 'vitest';
import { twoPlayerSetup } from '../bots/scrabble/match.ts';
import { listOf } from '../bots/scrabble/testing/fixtures.ts';
import type { Choice, TurnToReview } from './advice.ts';
import { tilesOf } from './testing/table.ts';
import { checkTried } from './tried-move.ts';

const setup = twoPlayerSetup(listOf('JOG'));
const turn: TurnToReview = {
  index: 0,
  seat: 0,
  board: [],
  rack: ['J', 'O', 'G', 'A', 'B', 'C', '?'],
  bagSize: 3,
  done: { kind: 'pass' },
  withdrawn: false,
  scores: [0, 0],
};

function claimed(play: string, change: object = {}): Choice {
  const at = { row: 0, col: 0, direction: 'down' } as const;
  const tiles = tilesOf(play).map((tile) => ({ ...tile, ...change }));
  return { kind: 'play', at, word: 'ZZZ', length: 9, tiles, score: 999 };
}

test('a tried play is read and scored from its tiles, with the seat’s multiplier', () => {
  expect(checkTried(setup, turn, claimed('8G JOG'))).toMatchObject({ value: { word: 'JOG', length: 3, score: 22 } });
  const doubled = { ...setup, seats: setup.seats.map((seat) => ({ ...seat, multiplier: 2 as const })) };
  expect(checkTried(doubled, turn, claimed('8G JOG'))).toMatchObject({ value: { score: 44 } });
});

test.each<{ tried: Choice; code: string }>([
  { tried: claimed('8G JIG'), code: 'not-your-tiles' },
  { tried: claimed('8H a', { face: '5' }), code: 'not-a-letter' },
  { tried: claimed('1A JOG'), code: 'misses-the-star' },
  { tried: { kind: 'exchange', tiles: [] }, code: 'no-tiles' },
  { tried: { kind: 'exchange', tiles: ['J', 'J'] }, code: 'not-your-tiles' },
  { tried: { kind: 'exchange', tiles: ['J', 'O', 'G', 'A'] }, code: 'bag-too-small' },
])('a tried $tried.kind is refused as $code', ({ tried, code }) => {
  expect(checkTried(setup, turn, tried)).toMatchObject({ refusal: { code } });
});
