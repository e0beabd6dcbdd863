import { expect, test } from 'vitest';
import { Table } from '../../../shared/scrabble/scorekeeper/testing/table.ts';
import { rowsOf } from './columns.ts';

/** Each cell as its running totals. `+n` is a turn that is missing before line n, and `>` is the next. */
function padOf(turns: readonly (readonly [seat: number, text: string])[]): string[] {
  const table = new Table({ players: 3 });
  for (const [seat, text] of turns) table.enter(text, { seat, anyway: true });
  return rowsOf(table.view).map((row) =>
    row
      .map(({ written, missingAt, isNext }) => {
        const mark = isNext ? '>' : missingAt === undefined ? '' : `+${missingAt}`;
        return written.map(({ total }) => total).join(',') + mark || '.';
      })
      .join(' '),
  );
}

test.each([
  { why: 'an empty pad has a row to begin on', turns: [], pad: ['> . .'] },
  {
    why: 'a round fills a row',
    turns: [
      [0, '10'],
      [1, '-'],
      [2, '5'],
      [0, '7'],
    ],
    pad: ['10 0 5', '17 > .'],
  },
  { why: 'nobody is missing before the first turn', turns: [[2, '5']], pad: ['. . 5', '> . .'] },
  {
    why: 'a player who was passed over leaves a gap',
    turns: [
      [0, '10'],
      [2, '5'],
    ],
    pad: ['10 +1 5', '> . .'],
  },
  {
    why: 'a penalty goes under its player’s last turn',
    turns: [
      [0, '10'],
      [1, '8'],
      [0, '-4'],
    ],
    pad: ['10,6 8 >'],
  },
  {
    why: 'or before their first',
    turns: [
      [1, '-4'],
      [0, '10'],
      [1, '8'],
    ],
    pad: ['10 -4,4 >'],
  },
] as const)('$why', ({ turns, pad }) => {
  expect(padOf(turns)).toEqual(pad);
});
