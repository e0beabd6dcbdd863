import { expect, test } from 'vitest';
import { MAX_LINES } from '../../scrabble/constants.ts';
import { importGcg } from './import.ts';
import { ENGLISH, gcgOf, importedView, JOG, SHORT_GAME } from './testing/samples.ts';

test('a finished record becomes a finished game, with its racks and its final sums', () => {
  expect(importedView(SHORT_GAME)).toMatchObject({
    phase: 'ended',
    scores: [12, 34],
    source: { slips: [] },
    turns: [
      { type: 'played', rack: ['G', 'J', 'O'] },
      { type: 'played', verdict: { by: 0, good: false } },
      { type: 'exchanged', count: 1, returned: ['U'] },
      { type: 'played' },
    ],
    result: {
      ending: { how: 'went-out', seat: 1 },
      tallies: [
        { before: 22, rack: ['Q', 'I'], leftovers: 0, overtime: -10 },
        { before: 12, rack: [], leftovers: 22 },
      ],
    },
  });
});

test('an unfinished record can be played on', () => {
  expect(importedView(gcgOf(JOG))).toMatchObject({ phase: 'playing', toEnter: 1, toMove: 1, scores: [22, 0] });
});

test.each([
  { why: 'a miscounted play', first: '+23 23', then: '+10 33', score: 33, slip: { of: 'score', recorded: 23 } },
  { why: 'a miswritten score', first: '+2 22', then: '+10 32', score: 32, slip: { of: 'score', recorded: 2 } },
  { why: 'a miswritten total', first: '+22 2', then: '+10 32', score: 32, slip: { of: 'total', recorded: 2 } },
  { why: 'a wrong total carried on', first: '+22 24', then: '+10 34', score: 32, slip: { of: 'total', recorded: 24 } },
])('$why is pointed out once', ({ first, then, score, slip }) => {
  const game = importedView(gcgOf(`>al: GJO 8G JOG ${first}`, '>bo: - +0 0', `>al: O G8 .O ${then}`));
  expect(game.source?.slips).toEqual([{ ...slip, computed: 22, line: 3, sheetLine: 0, seat: 0 }]);
  expect(game.scores).toEqual([score, 0]);
});

test('a record that does not name its tiles is scored with the set that bears it out', () => {
  const game = importedView(gcgOf('>al: IIKW 8G KIWI +44 44'));
  expect([game.setup.words.language, game.source?.slips]).toEqual(['french', []]);
});

test.each([
  { text: gcgOf('>al: GJO 1A JOG +33 33'), refusal: { code: 'misses-the-star', line: 3 } },
  { text: gcgOf('>al: GJO 8G JOG +23 23', 'bo: - +0 0'), refusal: { code: 'unmarked-event', line: 4 } },
  { text: gcgOf('>al: - +0 0\n'.repeat(MAX_LINES + 1)), refusal: { code: 'too-long', line: MAX_LINES + 3 } },
  { text: gcgOf(`>al: 8H ${'A'.repeat(1_000_000)} +0 0`), refusal: { code: 'unreadable-event', line: 3 } },
  { text: '\n'.repeat(1_000_000), refusal: { code: 'too-long', of: 'lines' } },
])('a record that cannot be followed is refused: $refusal.code', ({ text, refusal }) => {
  expect(importGcg(text, ENGLISH)).toMatchObject({ ok: false, refusal });
});

test('a last rack with a tile that is not in the set gives way to the tiles that the finisher counted', () => {
  expect(importedView(`${SHORT_GAME}\n#rack1 QÖ`).result?.tallies[0]?.rack).toEqual(['Q', 'I']);
});
