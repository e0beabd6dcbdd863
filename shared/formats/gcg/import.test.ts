import { expect, test } from 'vitest';
import { MAX_LINES, MAX_NOTE_LENGTH } from '../../scrabble/constants.ts';
import { scorekeeperSchemas } from '../../scrabble/scorekeeper/schemas.ts';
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
  { text: gcgOf('>al: - +0 0\n'.repeat(10_000)), refusal: { code: 'too-long', line: MAX_LINES + 3 } },
  { text: gcgOf(`>al: 8H ${'A'.repeat(1_000_000)} +0 0`), refusal: { code: 'unreadable-event', line: 3 } },
  { text: '\n'.repeat(1_000_000), refusal: { code: 'too-long', of: 'lines' } },
])('a record that cannot be followed is refused: $refusal.code', ({ text, refusal }) => {
  expect(importGcg(text, ENGLISH)).toMatchObject({ ok: false, refusal });
});

test('a last rack with a tile that is not in the set gives way to the tiles that the finisher counted', () => {
  expect(importedView(`${SHORT_GAME}\n#rack1 QÖ`).result?.tallies[0]?.rack).toEqual(['Q', 'I']);
});

test.each([
  { move: '>bo: DGIOSUV -IIUV +0 0', slip: { use: 'exchanged', face: 'I' }, scores: [22, 0] },
  { move: '>bo: T 8G ...S +12 12', slip: { use: 'played', face: 'S' }, scores: [22, 12] },
])('a tile $slip.use from a rack that lacks it is a slip', ({ move, slip, scores }) => {
  const source = { slips: [], rackSlips: [{ ...slip, line: 4, sheetLine: 1, seat: 1 }] };
  expect(importedView(gcgOf(JOG, move))).toMatchObject({ scores, source });
});

test('each note goes with its turn, with the start or with the final sums', () => {
  const game = importedView(
    gcgOf(
      ...['#note Raining.', JOG, '>bo: S 8G ...S +12 12', '#note Safe,', 'but dull.', '>bo: (challenge) +5 17'],
      ...['#note Why challenge?', '>bo: (QI) +22 39', '#note Stuck with it.', '#description Club night'],
    ),
  );
  expect(game.turns.map(({ notes }) => notes)).toEqual([undefined, ['Safe,\nbut dull.', 'Why challenge?']]);
  expect(game.source).toMatchObject({ description: 'Club night', notes: ['Raining.'], endNotes: ['Stuck with it.'] });
});

test.each([
  { why: 'one long note', notes: `#note ${'x'.repeat(3 * MAX_NOTE_LENGTH)}` },
  { why: 'very many notes', notes: '#note x\n'.repeat(500) },
  { why: 'notes of very many lines', notes: `#note x${'\nx'.repeat(4000)}\n`.repeat(4) },
])('a record with $why opens, and says that they are cut', ({ notes }) => {
  const game = importedView(gcgOf(JOG, notes));
  expect(scorekeeperSchemas.view.safeParse(game).success).toBe(true);
  expect([game.source?.notes, game.turns[0]?.notes?.[0]?.[0]]).toEqual([[expect.stringContaining('cut short')], 'x']);
});

test.each([
  {
    why: 'an ending of two lines',
    lines: [JOG, '>al:  (IQ) +11 33', '>bo: IQ (IQ) -11 -11', '>bo: IQ (time) -10 -21'],
    game: { scores: [33, -21], phase: 'ended' },
  },
  {
    why: 'a bare score, an adjustment and a pass with no rack',
    lines: [
      ...['>al:  - +0 0', '>al:  (challenge) +14 14', '#note Score only: this was a play, not a pass and a bonus.'],
      ...['>bo:  (time) -3 -3', '#note Adjustment: these points were given or taken at the table.', '>bo:  - +0 -3'],
    ],
    game: { scores: [14, -3], turns: [{ type: 'scored' }, { type: 'adjusted' }, { type: 'passed' }] },
  },
  {
    why: 'a resignation',
    lines: [JOG, '>al:  - +0 22', '#note Resigned.', '>bo: Q (time) -10 -10'],
    game: { scores: [22, -10], resigned: [0], result: { standings: [{ seat: 1 }, { seat: 0 }] } },
  },
])('an older export with $why opens with its totals', ({ lines, game }) => {
  expect(importedView(gcgOf(...lines))).toMatchObject(game);
});
