import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Language } from '../../words/alphabet.ts';
import { describeGcgError } from './errors.ts';
import { replayGcg } from './replay.ts';
import { gcgOf, JOG, SHORT_GAME } from './testing/samples.ts';

function resultOf(text: string, language: Language = 'english') {
  const replay = replayGcg(text, language);
  return replay.ok ? { plays: replay.value.plays, scores: replay.value.scores } : replay.refusal;
}

describe('after JOG for 22', () => {
  test.each([
    { move: '>bo: S 8G ...S +12 12', scores: [22, 12], why: 'a dot is a tile already there' },
    { move: '>bo: S 8G JOGS +12 12', scores: [22, 12], why: 'so is a letter on a full square' },
    { move: '>bo: S 8G (JOG)S +12 12', scores: [22, 12], why: 'so are letters in parentheses' },
    { move: '>bo: 8G JOGS +12 12', scores: [22, 12], why: 'the rack may be left out' },
    { move: '>bo: ? 8G JOGs +11 11', scores: [22, 11], why: 'a blank is worth nothing' },
    { move: '>bo: OS j8 SO +14 14  JOGS', scores: [22, 14], why: 'cross-words count, and may be listed' },
    { move: '>bo: AEINRST J8 STAINER +73 73', scores: [22, 73], why: 'seven tiles add 50' },
    { move: '>bo: Q 8G ...Q +21 21', scores: [22, 21], why: 'a phony stands' },
  ])('$move: $why', ({ move, scores }) => {
    expect(resultOf(gcgOf(JOG, move))).toEqual({ plays: 2, scores });
  });

  test.each([
    { move: '>al: GJO -- -22 0', scores: [0, 0] },
    { move: '>al: GJO -- +0 0', scores: [0, 0] },
    { move: '>al: GJO — –22 0', scores: [0, 0] },
    { move: '>bo: UUV -UV +0 0', scores: [22, 0] },
    { move: '>bo: UUV -2 +0 0', scores: [22, 0] },
    { move: '>bo: - +0 0', scores: [22, 0] },
    { move: '>al: UNKNOWN (challenge) +10 32', scores: [32, 0] },
    { move: '>al: (challenge) +5 27', scores: [27, 0] },
    { move: '>al: (QI) +22 44', scores: [44, 0] },
    { move: '>al: (QI) +11 33', scores: [33, 0] },
    { move: '>al: (TIME) +12 34', scores: [34, 0] },
    { move: '>bo: QI? (QI?) -11 -11', scores: [22, -11] },
    { move: '>bo: QI (QI) +-11 -11', scores: [22, -11] },
    { move: '>bo: ? (?) -0 0', scores: [22, 0] },
    { move: '>bo: (time) -10 -10', scores: [22, -10] },
  ])('$move leaves $scores', ({ move, scores }) => {
    expect(resultOf(gcgOf(JOG, move))).toEqual({ plays: 1, scores });
  });

  test.each([
    { move: '>bo: S 8G ...S +24 24', says: 'score: recorded 24, computed 12' },
    { move: '>bo: S 8G ...S +12 13', says: 'total: recorded 13, computed 12' },
    { move: '>bo: T 8G ...S +12 12', says: 'played tile S is not on the rack' },
    { move: '>bo: S 8G ...s +11 11', says: '(a blank) is not on the rack' },
    { move: '>bo: S 8G JIGS +12 12', says: 'H8 already holds O' },
    { move: '>bo: S 8G ....S +12 12', says: 'J8, but that square is empty' },
    { move: '>bo: 8G JOG +11 11', says: 'no new tile' },
    { move: '>bo: 1A AT +6 6', says: 'touches no tile' },
    { move: '>bo: 8N ATE +9 9', says: 'off the board' },
    { move: '>bo: J8 STAINERS +24 24', says: 'uses 8 tiles' },
    { move: '>bo: 8G ...Ñ +19 19', says: 'not a tile of the English set' },
    { move: '>bo: - +5 5', says: 'recorded 5, computed 0' },
    { move: '>bo: -- -22 -22', says: "does not follow that player's play" },
    { move: '>al: -- -20 2', says: 'recorded -20, computed -22' },
    { move: '>al: -- +0 22', says: 'total: recorded 22, computed 0' },
    { move: '>bo: (challenge) +5 5', says: 'no play on the board' },
    { move: '>al: (QI) +20 42', says: 'recorded 20, computed 22' },
    { move: '>bo: QI (QI) -22 -22', says: 'recorded -22, computed -11' },
    { move: '>cy: S 8G ...S +12 12', says: '"cy" was not declared' },
    { move: '>bo: S ...S +12 12', says: 'no coordinate' },
    { move: '>bo: S 8G ..2S +12 12', says: '"..2S" holds something that is not a tile' },
    { move: '>bo: S 8G ...S +12', says: 'a score and a running total' },
    { move: '>bo: S 8G ...S +12 12 >al: - +0 22', says: 'cannot be read' },
    { move: 'bo: S 8G ...S +12 12', says: 'does not begin with ">"' },
    { move: 'and so on', says: 'neither a move' },
  ])('$move is refused: $says', ({ move, says }) => {
    const replay = replayGcg(gcgOf(JOG, move), 'english');
    expect(replay).toMatchObject({ refusal: { line: 4 } });
    expect(!replay.ok && describeGcgError(replay.refusal)).toContain(says);
  });

  test('a withdrawal frees the squares and the star, and still counts as a play', () => {
    expect(resultOf(gcgOf(JOG, '>al: -- -22 0', '>bo: 8G CAT +10 10'))).toEqual({ plays: 2, scores: [0, 10] });
  });

  test.each([
    { moves: ['>al: -- -22 0', '>al: -- -22 -22'], code: 'stray-withdrawal' },
    { moves: ['>al: (QI) +22 44', '>bo: 8G ...S +12 12'], code: 'play-after-the-end' },
    { moves: ['>bo: - +0 0', '>al: - +0 0', '>bo: nonsense'], code: 'wrong-total' },
  ])('the first error is named: $code', ({ moves, code }) => {
    expect(resultOf(gcgOf(JOG, ...moves))).toMatchObject({ code, line: 5 });
  });

  test.each([
    { move: '>bo: 8G ...J +19 19', code: 'too-many-copies' },
    { move: '>bo: AEINRSTU - +0 0', code: 'overfull-rack' },
    { move: '>bo: UUV -W +0 0', code: 'not-on-rack' },
  ])('$move stands, with a warning', ({ move, code }) => {
    expect(replayGcg(gcgOf(JOG, move), 'english')).toMatchObject({ value: { warnings: [{ code, line: 4 }] } });
  });
});

test("the table's final sums replace the last line's, if they go on from the score in play", () => {
  const endingOn = (total: number) =>
    resultOf(
      gcgOf(
        JOG,
        '>al: (QI) +22 44',
        `#note At the table, al finished on ${total}, after +11 for tiles and +0 for time.`,
      ),
    );
  expect(endingOn(33)).toEqual({ plays: 1, scores: [33, 0] });
  expect(endingOn(99)).toEqual({ code: 'wrong-total', recorded: 99, computed: 33, line: 5 });
});

test('four players: the finisher gains what the others lose', () => {
  const ending = ['>al: (AEINRSTQZ) +27 49', '>bo: (AEINRST) -7 -7', '>cy: (Q) -10 -10', '>di: (Z) -10 -10'];
  const text = gcgOf('#player4 di Di', '#player3 cy Cy', JOG, ...ending);
  expect(resultOf(text)).toEqual({ plays: 1, scores: [49, -7, -10, -10] });
});

test.each([
  { lines: ['>al: 8H KA +22 22'], language: 'french', score: 22 },
  { lines: ['#tile-distribution French', '>al: 8H KA +22 22'], language: 'spanish', score: 22 },
  { lines: ['#tile-set french set', '>al: 8H KA +22 22'], language: 'english', score: 22 },
  { lines: ['>al: A[CH]Ñ? 8G Ñ[CH]A[ll] +28 28'], language: 'spanish', score: 28 },
] as const)('the tiles of $lines, given $language', ({ lines, language, score }) => {
  expect(resultOf(gcgOf(...lines), language)).toEqual({ plays: 1, scores: [score, 0] });
});

test.each<[string, (text: string) => string]>([
  ['as it is', (text) => text],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['tabs', (text) => text.replaceAll(' ', '\t')],
  ['padding', (text) => text.replaceAll(' ', '   ').replaceAll('\n', ' \n\n  ')],
  ['non-breaking spaces', (text) => text.replaceAll(' ', '\u00A0')],
  ['minus signs', (text) => text.replaceAll('-', '−')],
  ['autocorrection', (text) => text.replaceAll('--', '—').replaceAll('...', '…')],
  ['a title above', (text) => `Club night: round 2\n\n${text}`],
])('a game gives the same result with %s', (_, retype) => {
  expect(resultOf(retype(SHORT_GAME))).toEqual({ plays: 3, scores: [12, 34] });
});

test('any text gives a result or a worded error on one of its lines', () => {
  const scrap = fc.oneof(fc.string({ unit: 'binary', maxLength: 4 }), fc.constantFrom(...SHORT_GAME.split(/\b/)));
  const edit = fc.tuple(fc.nat(SHORT_GAME.length), fc.nat(5), scrap);
  const damaged = fc
    .array(edit, { maxLength: 3 })
    .map((edits) => edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), SHORT_GAME));

  fc.assert(
    fc.property(fc.oneof(damaged, fc.string({ unit: 'binary' })), (text) => {
      const replay = replayGcg(text, 'english');
      if (replay.ok) {
        expect(replay.value.scores.every(Number.isInteger)).toBe(true);
      } else {
        expect(text.split(/[\r\n]/)[replay.refusal.line - 1]).toBeDefined();
        expect(describeGcgError(replay.refusal)).toMatch(/\.$/);
      }
    }),
    { numRuns: 2000 },
  );
});
