import { expect, test } from 'vitest';
import { tilesOf } from '../scrabble/testing/table.ts';
import { parseCgp } from './cgp.ts';

function cgp(middleRow: string, rest = 'AB?/ 0/16 0'): string {
  return `${'15/'.repeat(7)}${middleRow}${'/15'.repeat(7)} ${rest}`;
}

test('reads every field', () => {
  expect(parseCgp(cgp('6CHAt5', 'AB?/ -3/16 2 lex CSW21; tmr 10/-25; bb 50;'), 'english')).toEqual({
    ok: true,
    value: {
      board: tilesOf('8G CHAt'),
      racks: [['A', 'B', '?'], []],
      scores: [-3, 16],
      scorelessTurns: 2,
    },
  });
});

test('a two-letter tile goes in brackets, and Ñ may be written in two parts', () => {
  expect(parseCgp(cgp('6[CH]ñ[ll]6', '[RR]N\u0303CH/ 0/0 0 ld Spanish;'), 'spanish')).toMatchObject({
    value: { board: tilesOf('8G [CH]ñ[ll]'), racks: [['RR', 'Ñ', 'C', 'H'], []] },
  });
});

test('forgives tabs and spare spaces', () => {
  expect(parseCgp(` ${cgp('15').replaceAll(' ', '\t ')} `, 'english')).toEqual(parseCgp(cgp('15'), 'english'));
});

test.each([
  ['Positions for Tuesday', 'this begins with "Positions"'],
  ['15/15 A/ 0/0 0', 'The board has 2 rows, not 15.'],
  [cgp('6CHAt4'), 'Row 8 has 14 squares, not 15.'],
  [cgp('6CH?t5'), 'Row 8 holds "?", which is not a tile'],
  [cgp('6[CH]At6'), 'Row 8 holds "[CH]", which is not a tile'],
  [cgp('15', ''), 'The line ends before the racks.'],
  [cgp('15', 'A*/ 0/0 0'), 'A rack holds "*", which is not a tile'],
  [cgp('15', 'ABc/ 0/0 0'), 'A rack holds "c". Write its letters as capitals'],
  [cgp('15', 'ABCDEFGH/ 0/0 0'), 'A rack has 8 tiles'],
  [cgp('15', 'A/'), 'The line ends before the scores.'],
  [cgp('15', 'A/ 0-0 0'), 'The scores "0-0" are not whole numbers'],
  [cgp('15', 'A/ 0/0'), 'The line ends before the count of scoreless turns.'],
  [cgp('15', 'A/ 0/0 lex CSW21;'), 'The count of scoreless turns, "lex", is not'],
  [cgp('15', 'A/ 0/0 0 bb 35;'), 'Unsupported operation "bb 35"'],
  [cgp('15', 'A/ 0/0 0 ld french;'), 'names the tiles "french", but the language chosen is english'],
  [cgp('15', `A/ 0/0 0 ${cgp('15')}`), 'is not an operation'],
])('refuses %s', (line, message) => {
  const position = parseCgp(line, 'english');
  expect(position.ok ? 'read' : position.refusal).toContain(message);
});
