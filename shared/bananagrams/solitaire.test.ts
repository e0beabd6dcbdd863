import { describe, expect, test } from 'vitest';
import { bunchOf } from '../words/tile-sets.ts';
import { BUNCH_SIZES, COUNTDOWN_MS } from './constants.ts';
import { tilesOf } from './layout.ts';
import { dealsFrom, parseDealCode } from './setup.ts';
import { solitaireRecords } from './stats.ts';
import { lastTiles, split, type Table } from './testing/table.ts';

const way = 'solitaire';
const faces = (table: Table) =>
  tilesOf(table.layout(0))
    .sort((a, b) => a.id - b.id)
    .map(({ face }) => face)
    .join('');

describe('a round', () => {
  test.each(BUNCH_SIZES)('of %i tiles starts with 21, peels by itself and sets two records', (bunchSize) => {
    const table = split({ way, bunchSize });
    expect([table.counts, table.view(0).bunch]).toEqual([[21], bunchSize - 21]);
    for (let peel = 21; peel < bunchSize; peel++) table.build(0);
    table.wait(61_500);
    table.build(0, [bunchSize - 4, 5]);
    expect(table.summary.standings).toEqual([{ seat: 0, rank: 1, score: bunchSize }]);
    expect(solitaireRecords(table.state)).toEqual([
      { seat: 0, contest: `bananagrams/${bunchSize}/time`, value: 61_500, best: 'lowest' },
      { seat: 0, contest: `bananagrams/${bunchSize}/words`, value: 2, best: 'lowest' },
    ]);
  });

  test.each(['live', 'at-peel'] as const)('with words checked %s keeps its own records', (checking) => {
    const table = split({ way, bunchSize: 21, checking });
    table.build(0);
    const categories = solitaireRecords(table.state).map(({ contest }) => contest);
    expect(categories).toEqual(['bananagrams/21-assisted/time', 'bananagrams/21-assisted/words']);
  });

  test('names bad words at the end, and the watch runs on', () => {
    const table = lastTiles({ way, bunchSize: 36, peelForMe: false });
    const text = table.callRotten(0);
    expect(table.view(0)).toMatchObject({ phase: 'playing', badWords: [{ text }] });
    expect(table.send(0, { type: 'bananas' })).toBe('bad-words');
    table.wait(5000);
    table.build(0, [6]);
    expect(table.view(0)).toMatchObject({ phase: 'playing', badWords: [] });
    table.send(0, { type: 'bananas' });
    expect(table.view(0).rounds).toMatchObject([{ finished: true, elapsed: 5000 }]);
  });

  test.each(['give-up', 'leave'] as const)('with a last tile and no dump, %s gives a result and no record', (type) => {
    const table = lastTiles({ way, bunchSize: 36 });
    table.wait(9000);
    expect(table.send(0, { type: 'dump', tile: 35 })).toBe('bunch-too-small');
    table.send(0, { type });
    expect(table.view(0).rounds).toMatchObject([{ finished: false, elapsed: 9000, placed: 35, unplaced: 1 }]);
    expect(solitaireRecords(table.state)).toEqual([]);
    expect(table.summary).toMatchObject({ stillIn: [0], standings: [{ rank: 2, score: 35 }] });
  });
});

test('a set of rounds rests between them, and each has its own deal and time', () => {
  const table = split({ way, bunchSize: 21, rounds: 3 });
  expect(table.send(0, { type: 'next-round' })).toBe('not-in-play');
  const hands = [faces(table)];
  table.wait(30_000);
  table.build(0);
  for (const finish of [() => table.send(0, { type: 'give-up' }), () => table.build(0)]) {
    expect(table.state.phase).toBe('between-rounds');
    table.wait(99_000);
    table.send(0, { type: 'next-round' });
    table.wait(COUNTDOWN_MS + 20_000);
    hands.push(faces(table));
    finish();
  }
  const { phase, rounds } = table.view(0);
  expect(phase).toBe('ended');
  expect(rounds.map(({ finished, elapsed }) => finished && elapsed)).toEqual([30_000, false, 20_000]);
  expect(solitaireRecords(table.state)).toHaveLength(4);
  expect(rounds.map(({ dealCode }) => faces(split({ way, dealCode })))).toEqual(hands);
  expect(new Set(hands).size).toBe(3);
});

describe('a deal code', () => {
  test.each([
    ['BCD-GHJ', 'BCD-GHJ'],
    [' bcd ghj\n', 'BCD-GHJ'],
    ['bc–dghj', 'BCD-GHJ'],
    ['BCDGH', undefined],
    ['BCDGHA', undefined],
  ])('%j reads as %s', (typed, code) => expect(parseDealCode(typed)).toBe(code));

  test('gives the same tiles in every release', () => {
    const [first, second] = dealsFrom('BCD-GHJ', bunchOf('english'), 2);
    expect(first!.order.join('')).toMatchInlineSnapshot(
      `"DIJSOYAYTGNDRMGAIUSNFCAEEEDTNOLTURONPCEEDGGKXOEAHZUABKALIMSEAHEIPOUOLNFIRORTTVAJYHAAEIIRESAESQBREWLTNDSTVIEQAEOIBXVRONLUWWFANMEIEIUDOTPOITECREZR"`,
    );
    expect(second!.code).toMatchInlineSnapshot(`"VHC-VHZ"`);
  });

  test('gives the same tiles for the same play, dumps included, whatever the host’s random numbers', () => {
    const [one, other] = [1, 2].map((seed) => {
      const table = split({ way, dealCode: 'bcdghj', bunchSize: 36, seed });
      table.send(0, { type: 'dump', tile: 4 });
      table.peelOut(0);
      return faces(table);
    });
    expect(one).toBe(other);
    expect(one).toMatchInlineSnapshot(`"DIJSYAYTGNDRMGAIUSNFCAEEEDTNOLTUORON"`);
  });

  test('is hidden until the round is over, unless the player typed it', () => {
    const table = split({ way });
    const { code } = table.state.setup.deals[0]!;
    expect(JSON.stringify(table.view(0))).not.toContain(code);
    table.send(0, { type: 'give-up' });
    expect(table.view(0).rounds[0]!.dealCode).toBe(code);
    expect(split({ way, dealCode: code.toLowerCase() }).view(0).givenCode).toBe(code);
  });
});
