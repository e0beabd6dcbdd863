import { expect, test } from 'vitest';
import type { View } from '../../../shared/scrabble/scorekeeper/schemas.ts';
import { Table } from '../../../shared/scrabble/scorekeeper/testing/table.ts';
import { oddityOn, slipsIn } from './record-wording.ts';

const nameOf = (seat: number): string => ['Ann', 'Bo'][seat]!;

test('a record’s slips of score and of rack are told in the order of its file, each with its turn', () => {
  const game: View = {
    ...new Table().after('8G CAT', '=').view,
    source: {
      title: null,
      lexicon: null,
      slips: [{ of: 'total', line: 5, sheetLine: null, seat: 0, recorded: 12, computed: 10 }],
      rackSlips: [{ line: 4, sheetLine: 1, seat: 1, use: 'exchanged', face: '?' }],
    },
  };
  const ofRack = 'Line 4 of the record says that Bo exchanged a blank, which is not on the stated rack.';
  expect(slipsIn(game, nameOf).map(({ text }) => text)).toEqual([
    ofRack,
    'Line 5 of the record gives a total of 12, but it comes to 10.',
  ]);
  expect([0, 1].map((line) => oddityOn(game, line, nameOf))).toEqual(['', ofRack]);
});
