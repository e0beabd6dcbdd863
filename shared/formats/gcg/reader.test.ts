import { expect, test } from 'vitest';
import { readGcg } from './reader.ts';
import { gcgOf, JOG } from './testing/samples.ts';

test('keeps what the record says, with its line numbers', () => {
  const text = gcgOf(
    '#title Final',
    '#description Club night',
    '#lexicon CSW21',
    '>bo: ?A 8G .(T)Ab +5 5',
    '#note One thought,',
    '',
    'bo: and another',
    '#description in March',
    '#rack1 QU',
  );
  expect(readGcg(text)).toEqual({
    record: {
      title: 'Final',
      description: 'Club night\nin March',
      lexicon: 'CSW21',
      players: [
        { line: 1, seat: 0, nickname: 'al', name: 'Al Able', rack: ['Q', 'U'] },
        { line: 2, seat: 1, nickname: 'bo', name: 'Bo Baker' },
      ],
      events: [
        {
          line: 6,
          seat: 1,
          rack: ['?', 'A'],
          action: {
            type: 'play',
            at: { row: 7, col: 6, direction: 'across' },
            word: [
              { through: true },
              { through: true, face: 'T' },
              { through: false, face: 'A', blank: false },
              { through: false, face: 'B', blank: true },
            ],
          },
          score: 5,
          total: 5,
        },
      ],
      notes: [{ line: 7, after: 1, text: 'One thought,\n\nbo: and another' }],
    },
  });
});

test.each(['zoë', '#1', 'a:b', '!(x)-'])('%s is a nickname', (nickname) => {
  const { record, error } = readGcg(`#player1 ${nickname}\n>${nickname.normalize('NFD')}: - +0 0`);
  expect(error).toBeUndefined();
  expect(record.events).toMatchObject([{ seat: 0, action: { type: 'pass' } }]);
});

test.each([
  { text: '', line: 1, code: 'no-players' },
  { text: 'Dear Al,\nsee you on Friday.', line: 1, code: 'no-players' },
  { text: '#player2 bo Bo', line: 1, code: 'missing-player' },
  { text: gcgOf('#player3 al Other'), line: 3, code: 'declared-twice' },
  { text: gcgOf('#player2 cy Cy'), line: 3, code: 'declared-twice' },
  { text: gcgOf('#player5 cy Cy'), line: 3, code: 'unreadable-player' },
  { text: gcgOf('#character-encoding KOI8-R'), line: 3, code: 'unsupported' },
  { text: gcgOf('#game-type anagrams'), line: 3, code: 'unsupported' },
  { text: gcgOf('#board-layout super21'), line: 3, code: 'unsupported' },
  { text: gcgOf('#tile-distribution klingon'), line: 3, code: 'unsupported-tiles' },
  { text: gcgOf('#rack1 A1'), line: 3, code: 'unreadable-rack' },
])('$code: $text', ({ text, line, code }) => {
  expect(readGcg(text).error).toMatchObject({ line, code });
});

test.each(['', '<', '#', '&gt;', '1. >'])('a move that begins with "%s" does not pass for a note', (mark) => {
  const text = gcgOf('#note Here we go', mark + JOG.slice(1));
  expect(readGcg(text).error).toEqual({ line: 4, code: 'unmarked-event' });
});

test.each(['Better: 8G JOG +22 22', 'al just missed 8G JOG +22 22', '#note al: 8G JOG +22 22'])(
  '"%s" is a note',
  (note) => {
    expect(readGcg(gcgOf('#note Here we go', note))).toMatchObject({ record: { events: [] }, error: undefined });
  },
);
