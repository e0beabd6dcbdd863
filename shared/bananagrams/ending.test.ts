import { describe, expect, test } from 'vitest';
import { LATE_MOVES_MS, REVIEW_MS, TIE_WINDOW_MS } from './constants.ts';
import { stats } from './stats.ts';
import { lastTiles, split, staircase, Table, type Choices } from './testing/table.ts';

/** Seat 0 has called on a bad word, and the table is looking at it. */
function inReview(choices?: Choices): Table {
  const table = lastTiles(choices);
  table.callRotten(0);
  table.wait(TIE_WINDOW_MS);
  return table;
}

describe('Bananas', () => {
  test("shows the caller's grid to all, and wins a second later", () => {
    const table = lastTiles();
    table.call(1, [9, 5]);
    for (const viewer of [0, 1, null]) {
      expect(table.view(viewer).inspections).toMatchObject([{ seat: 1, grid: table.layout(1).grid, good: true }]);
    }
    table.wait(TIE_WINDOW_MS);
    expect(table.ranks).toEqual([2, 1]);

    const { ending, grids } = table.view(null).result!;
    expect(ending).toBe('bananas');
    expect(grids).toMatchObject([table.layout(0), table.layout(1)]);
    expect(grids[1]!.longest.map(({ text }) => text.length)).toEqual([9, 5, 2]);
  });

  test("freezes play, but for rivals' moves that were on their way", () => {
    const table = lastTiles();
    table.callRotten(0);
    expect([table.put(0, 0), table.send(1, { type: 'dump', tile: 21 }), table.peel(1)]).toEqual(
      Array(3).fill('frozen'),
    );
    table.wait(LATE_MOVES_MS);
    expect(table.build(1)).toBe('ok');
    expect(table.send(1, { type: 'bananas' })).toBe('frozen');
    table.wait(1);
    expect(table.put(1, 21)).toBe('frozen');
  });

  test.each([
    { first: [8, 3], second: [9], after: 999, ranks: [2, 1], why: 'the longest word wins' },
    { first: [8, 4], second: [3, 8], after: 0, ranks: [1, 2], why: 'then the next longest' },
    { first: [8, 4], second: [4, 8], after: 500, ranks: [1, 1], why: 'then it is shared' },
    { first: [3], second: [9], after: 1001, ranks: [1, 2], why: 'a late call is no tie' },
    { first: [3], second: [9], after: 0, ranks: [1, 2], why: 'or the first call wins', tie: 'first-call' as const },
  ])('a tie: $why', ({ first, second, after, ranks, tie = 'longest-word' as const }) => {
    const table = lastTiles({ tie });
    table.call(0, first);
    table.wait(after);
    table.call(1, second);
    table.wait(TIE_WINDOW_MS);
    expect(table.ranks).toEqual(ranks);
  });

  test('a second call does not lengthen the tie window', () => {
    const table = lastTiles({ seats: 3 });
    table.call(0);
    table.wait(900);
    table.call(1);
    table.wait(100);
    expect(table.state.phase).toBe('ended');
  });

  test.each(['longest-word', 'first-call'] as const)('a good call just after a rotten one wins, by %s', (tie) => {
    const table = lastTiles({ tie, seats: 3 });
    table.callRotten(0);
    table.call(1);
    table.wait(TIE_WINDOW_MS + REVIEW_MS);
    expect(table.ranks).toEqual([3, 1, 2]);
  });
});

describe('a rotten banana', () => {
  test('waits on the table with its bad word named', () => {
    const table = lastTiles();
    const text = table.callRotten(0);
    table.wait(TIE_WINDOW_MS);
    const { phase, until, inspections } = table.view(null);
    expect([phase, until, table.summary.toAct]).toEqual(['review', table.now + REVIEW_MS, [0]]);
    expect(inspections[0]!.words.filter(({ verdict }) => verdict === 'bad')).toMatchObject([{ text }]);
  });

  test.each<[string, (table: Table) => unknown]>([
    ['concedes', (table) => table.send(0, { type: 'concede' })],
    ['says nothing', (table) => table.wait(REVIEW_MS)],
    ['leaves', (table) => table.send(0, { type: 'leave' })],
    ['is removed', (table) => table.agree({ type: 'remove', seat: 0 }, 1)],
  ])('is out if it %s, and the rest peel on to a true winner', (_, act) => {
    const table = inReview({ seats: 3 });
    act(table);
    expect(table.view(0)).toMatchObject({ phase: 'playing', bunch: 48, nextCall: 'peel', layout: null });
    expect([table.put(0, 0), table.agree({ type: 'accept-words', seat: 0 }, 1)]).toEqual([
      'you-are-out',
      'no-words-in-doubt',
    ]);

    table.peelOut(2);
    expect(table.counts).toEqual([0, 72, 72]);
    table.call(2);
    table.wait(TIE_WINDOW_MS);
    expect(table.ranks).toEqual([3, 2, 1]);
    expect(table.view(1).result!.grids[0]!.grid).toHaveLength(48);
  });

  test.each(['equal-shares', 'no-peeling'] as const)(
    'is out in %s too, and the tiles it returns bring no peel',
    (way) => {
      const table = split({ way, seats: 3 });
      table.callRotten(0);
      table.wait(TIE_WINDOW_MS + REVIEW_MS);
      expect(table.view(1)).toMatchObject({
        phase: 'playing',
        nextCall: 'bananas',
        players: [{ out: 'rotten' }, {}, {}],
      });
      table.call(2);
      table.wait(TIE_WINDOW_MS);
      expect(table.ranks).toEqual([3, 2, 1]);
    },
  );

  test('wins if the table accepts the word, which takes the table', () => {
    const table = inReview();
    expect(table.send(0, { type: 'accept-words', seat: 0 })).toBe('frozen');
    expect(table.send(1, { type: 'concede' })).toBe('no-words-in-doubt');
    table.agree({ type: 'accept-words', seat: 0 });
    expect([table.ranks, table.summary.stillIn]).toEqual([
      [1, 2],
      [0, 1],
    ]);

    const { inspections, result } = table.view(1);
    const accepted = inspections[0]!.words.find(({ verdict }) => verdict === 'accepted')!;
    expect(result!.grids[0]!.longest[0]!.text).toBe(accepted.text);
  });

  test('may be fixed, where the table allows that', () => {
    const table = inReview({ rotten: 'fix' });
    table.send(0, { type: 'concede' });
    expect(table.view(0)).toMatchObject({ phase: 'playing', bunch: 0, badWords: [{ tiles: { length: 7 } }] });
    table.call(0, [6]);
    expect(table.view(0).badWords).toEqual([]);
    table.wait(TIE_WINDOW_MS);
    expect(table.ranks).toEqual([1, 2]);
  });

  test('lets a peel be made for a player who was waiting on an empty bunch', () => {
    const table = lastTiles({ seats: [{}, { peelForMe: true }, {}] });
    table.build(1);
    table.callRotten(0);
    table.wait(TIE_WINDOW_MS + REVIEW_MS);
    expect(table.counts).toEqual([0, 49, 49]);
  });

  test('leaves a last player, who may take the win', () => {
    const table = inReview();
    expect(split().send(1, { type: 'take-win' })).toBe('rivals-remain');
    table.wait(REVIEW_MS);
    expect(table.view(null).lastPlayer).toBe(1);
    table.send(1, { type: 'take-win' });
    expect(table.ranks).toEqual([2, 1]);
  });

  test('or let a word of their own stand, which sets no record', () => {
    const table = split({ way: 'no-peeling' });
    table.send(1, { type: 'leave' });
    const word = table.callRotten(0);
    table.wait(TIE_WINDOW_MS);
    table.agree({ type: 'accept-words', seat: 0 });
    expect(table.ranks).toEqual([1, 2]);
    expect(stats(table.state).records.map((record) => record.word)).not.toContain(word);
  });

  test('or play on, and if rotten too leave no winner', () => {
    const table = inReview();
    table.wait(REVIEW_MS);
    table.peelOut(1);
    expect(table.counts).toEqual([0, 144]);
    table.callRotten(1);
    table.wait(TIE_WINDOW_MS + REVIEW_MS);
    expect([table.state.result?.ending, table.ranks]).toEqual(['nobody-left', [2, 2]]);
  });
});

describe('a stalemate', () => {
  test.each([
    { stalemate: 'longest-word', ranks: [2, 1, 3] },
    { stalemate: 'fewest-unplaced', ranks: [2, 3, 1] },
  ] as const)('goes by $stalemate, and a bad word is not a long one', ({ stalemate, ranks }) => {
    const table = split({ seats: 3, stalemate });
    const lay = (seat: number, length: number, count: number) =>
      table.send(seat, { type: 'move', tiles: staircase(table.layout(seat), [length]).slice(0, count) });
    lay(0, 4, 10);
    lay(1, 6, 6);
    lay(2, 12, 15);
    table.ban(2, 12);
    expect(table.send(0, { type: 'stop' })).toBe('not-yours-to-do');
    table.agree({ type: 'stop' });
    expect(table.ranks).toEqual(ranks);
  });

  test.each(['longest-word', 'fewest-unplaced'] as const)('by %s has no winner if nothing is laid', (stalemate) => {
    const table = split({ seats: [{ tiles: 5 }, {}], stalemate });
    table.put(0, 0, 0);
    table.agree({ type: 'stop' });
    expect(table.ranks).not.toContain(1);
  });

  test('has no winner if no word is good', () => {
    const table = split();
    table.send(0, { type: 'move', tiles: staircase(table.layout(0), [6]).slice(0, 6) });
    table.ban(0, 6);
    table.agree({ type: 'stop' });
    expect(table.ranks).toEqual([2, 2]);
  });

  test('cannot cut an inspection short', () => {
    expect(inReview().agree({ type: 'stop' })).toBe('frozen');
  });
});

describe('leaving', () => {
  test('a removed player has no vote, returns their tiles and draws no more', () => {
    const table = split({ seats: 3 });
    table.agree({ type: 'remove', seat: 1 });
    table.build(0);
    table.peel(0);
    expect([table.summary.stillIn, table.counts, table.view(0).bunch]).toEqual([[0, 2], [22, 0, 22], 100]);
    expect([0, 1, 7].map((seat) => table.agree({ type: 'remove', seat }))).toEqual(Array(3).fill('cannot-remove'));
  });

  test('tiles returned during the tie window do not bar a tying call', () => {
    const table = lastTiles({ seats: 3 });
    table.call(0);
    table.send(2, { type: 'leave' });
    expect(table.call(1)).toBe('ok');
  });
});
