import { expect, test } from 'vitest';
import type { Round } from '../../shared/bananagrams/companion/schemas.ts';
import { distinctionOf } from './distinctions.ts';

function round(number: number, winner: number, seconds: number, rest: Partial<Round> = {}): Round {
  const usual = {
    way: 'classic',
    bunchSize: 144,
    players: [0, 1, 2],
    ending: 'bananas',
    entries: [],
    wordCount: null,
  } as const;
  return { ...usual, number, winners: [winner], elapsed: seconds * 1000, ...rest };
}

const alone = { way: 'solitaire', players: [2] } as const;

test.each([
  {
    why: 'the quickest call is one player’s',
    rounds: [round(1, 0, 90), round(2, 1, 60), round(3, 0, 70)],
    wins: [2, 1, 0],
    said: ['Their quickest Bananas 1:10.0', 'Quickest Bananas of the evening 1:00.0', 'Played 3 rounds'],
  },
  {
    why: 'a stalemate is no call, and a slip of the hand is no Solitaire',
    rounds: [
      round(1, 0, 10, { ending: 'stalemate' }),
      round(2, 2, 3, { ...alone, tooQuick: true }),
      round(3, 2, 80, alone),
    ],
    wins: [1, 0, 0],
    said: ['Won 1 round', 'Played 1 round', 'Their quickest Solitaire 1:20.0'],
  },
  {
    why: 'without the first rounds, nothing is known to be the quickest',
    rounds: [round(101, 0, 10)],
    wins: [101, 0, 0],
    said: ['Won 101 rounds', 'Took a seat at the table', 'Took a seat at the table'],
  },
])('$why', ({ rounds, wins, said }) => {
  const distinctions = wins.map((_, seat) => distinctionOf({ rounds, wins }, seat)!);
  expect(distinctions.map(({ title, detail = '' }) => `${title} ${detail}`.trim())).toEqual(said);
});
