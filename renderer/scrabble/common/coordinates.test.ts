import { expect, test } from 'vitest';
import { parseEntry } from '../../../shared/scrabble/scorekeeper/entry-line.ts';
import { gcgOf, importedView } from '../../../shared/formats/gcg/testing/samples.ts';
import { LETTERED_ROWS, NUMBERED_ROWS } from './coordinates.ts';

test.each([
  { notation: NUMBERED_ROWS, row: '8', column: 'D', square: 'D8', across: '8D', down: 'D8' },
  { notation: LETTERED_ROWS, row: 'H', column: '4', square: 'H4', across: 'H4', down: '4H' },
])('the fourth square of the middle row is $square', ({ notation, ...names }) => {
  const { rowLabel, columnLabel, squareName, formatCoordinate, readCoordinate } = notation;
  const square = { row: 7, col: 3 };
  expect([rowLabel(7), columnLabel(3), squareName(square)]).toEqual([names.row, names.column, names.square]);
  for (const direction of ['across', 'down'] as const) {
    expect(formatCoordinate({ ...square, direction })).toBe(names[direction]);
    expect(readCoordinate(names[direction].toLowerCase())).toEqual({ ...square, direction });
  }
});

test('a French scorekeeper’s H7 JEU runs across the star', () => {
  expect(parseEntry('H7 JEU', importedView(gcgOf()), undefined, LETTERED_ROWS.readCoordinate)).toMatchObject({
    candidates: [{ at: { row: 7, col: 6, direction: 'across' }, joins: true }],
  });
});
