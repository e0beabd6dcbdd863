import { expect, test } from 'vitest';
import { split, staircase, type Choices } from '../../../shared/bananagrams/testing/table.ts';
import { leaderOf } from './lead.svelte.ts';

interface Case {
  readonly laid: readonly number[];
  readonly holder?: number;
  readonly choices?: Choices;
  readonly leader: number | undefined;
  readonly why: string;
}

test.each<Case>([
  { laid: [3, 5], holder: 0, leader: 1, why: 'the fewest in hand leads' },
  { laid: [4, 4], leader: undefined, why: 'nobody leads a level race' },
  { laid: [4, 4], holder: 1, leader: 1, why: 'drawing level does not take the lead' },
  { laid: [0, 0], choices: { seats: [{ tiles: 5 }, {}] }, leader: undefined, why: 'a small deal alone is no lead' },
  { laid: [3], choices: { way: 'solitaire' }, leader: undefined, why: 'only a race has a leader' },
])('$why', ({ laid, holder, choices, leader }) => {
  const table = split(choices);
  laid.forEach((count, seat) =>
    table.send(seat, { type: 'move', tiles: staircase(table.layout(seat)).slice(0, count) }),
  );
  expect(leaderOf(table.view(null), holder)).toBe(leader);
});
