import { expect, test } from 'vitest';
import { act, bananagramsOn, bananagramsOptions } from '../../../e2e/harness/bananagrams-moves.ts';
import { againstComputers, newHouse, newWorkers, scratchFolder } from '../../../e2e/harness/fixtures.ts';
import { ENGLISH } from '../../../e2e/harness/test-house.ts';
import type { Way } from '../../../shared/bananagrams/constants.ts';
import { DEFAULT_SEAT_OPTIONS } from '../../../shared/bananagrams/setup.ts';
import { crosswordProblems, facesOf } from '../../../shared/bots/solver/testing/crossword.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';
import { vocabularyOf } from '../words/lists.ts';

const { fileOf } = scratchFolder();

test.each<Way>(['classic', 'equal-shares', 'no-peeling'])('computers race to a good Bananas in %s', async (way) => {
  const { home, ann } = againstComputers('bananagrams', bananagramsOptions({ way }), [
    'lightning',
    'quick',
    'lightning',
  ]);
  await home.waitWithJobs(600, () => ann.table.status === 'ended');
  const { result, peels, inspections } = bananagramsOn(ann);
  expect(result?.ending).toBe('bananas');
  expect(peels > 0).toBe(way === 'classic');
  const { grid } = inspections[0]!;
  expect(crosswordProblems(vocabularyOf(ENGLISH, null), grid, facesOf(grid))).toEqual([]);
});

test('the gentlest builds a word at a time in everyday words, for minutes, and keeps its tiles secret', async () => {
  const { home, ann } = againstComputers('bananagrams', bananagramsOptions({ way: 'no-peeling' }), ['gentle']);
  const counts = new Set<number>();
  const own = bananagramsOn(ann).layout!.hand.map(({ id }) => id);
  await home.waitWithJobs(900, () => {
    counts.add(bananagramsOn(ann).players[1]!.onGrid);
    return bananagramsOn(ann).phase === 'last-calls';
  });
  const ids = [...JSON.stringify(ann.protocol.received.slice(0, -1)).matchAll(/"id":(\d+),"face"/g)].map(([, id]) =>
    Number(id),
  );
  expect(new Set(ids)).toEqual(new Set(own));
  expect(counts.size).toBeGreaterThan(4);
  expect(ann.table.clock.now).toBeGreaterThan(180_000);
  const { grid } = bananagramsOn(ann).inspections[0]!;
  expect(crosswordProblems(vocabularyOf(ENGLISH, 10), grid, facesOf(grid))).toEqual([]);
});

test('a computer keeps to its shortest word', async () => {
  const home = newHouse({ words: ENGLISH, seed: 1, workers: newWorkers() });
  const ann = home.guest('Ann');
  const table = home.openTable([ann], bananagramsOptions({ way: 'no-peeling' }), 'bananagrams');
  ann.must({ type: 'seat-computer', table, level: 'lightning' });
  ann.must({ type: 'set-seat-options', table, seat: 1, options: { ...DEFAULT_SEAT_OPTIONS, shortestWord: 5 } });
  ann.must({ type: 'start', table });
  await home.waitWithJobs(300, () => ann.table.status === 'ended');
  const { grid } = bananagramsOn(ann).inspections[0]!;
  expect(crosswordProblems(ENGLISH, grid, facesOf(grid), 5)).toEqual([]);
});

test('a stand-in makes good whatever grid it is left', async () => {
  const { home, ann, table } = againstComputers('bananagrams', bananagramsOptions({ way: 'no-peeling' }), ['gentle']);
  await home.waitWithJobs(3);
  const tiles = bananagramsOn(ann).layout!.hand.map(({ id }, index) => ({
    tile: id,
    to: { row: 0, col: index + Number(index > 15) },
  }));
  ann.must(act(ann, { type: 'move', tiles }));
  ann.must({ type: 'hand-to-computer', table, seat: 0, level: 'lightning' });
  await home.waitWithJobs(120, () => ann.table.status === 'ended');
  expect(bananagramsOn(ann).inspections).toMatchObject([{ seat: 0, good: true }]);
});

test('the last one in takes the win, even with no worker to think for it', async () => {
  const workers = newWorkers({ file: fileOf('crash.cjs', 'process.exit(1);') });
  const { home, ann } = againstComputers('bananagrams', bananagramsOptions({}), ['quick'], { workers });
  await home.waitWithJobs(3.5);
  ann.must(act(ann, { type: 'leave' }));
  await home.waitWithJobs(3);
  expect(bananagramsOn(ann).result).toMatchObject({ ending: 'last-player' });
  expect(home.errors.splice(0)).not.toEqual([]);
});

test('a helper adds a word now and then, moves nothing, leaves held tiles alone, and never finishes', async () => {
  const { home, ann } = againstComputers('bananagrams', bananagramsOptions({ way: 'cooperative', bunchSize: 36 }), [
    'lightning',
  ]);
  const layout = () => bananagramsOn(ann).layout!;
  await home.waitWithJobs(9);
  expect(layout().grid).toEqual([]);

  const held = layout().hand.slice(0, 20);
  ann.must(act(ann, { type: 'hold', tiles: held.map(({ id }) => id) }));
  await home.waitWithJobs(5);
  const firstWord = layout().grid;
  expect(vocabularyOf(ENGLISH, 50).has(facesOf(firstWord.toSorted((a, b) => a.col - b.col)))).toBe(true);
  expect(layout().hand).toEqual(expect.arrayContaining(held));

  await home.waitWithJobs(300);
  expect(layout().grid).toEqual(expect.arrayContaining([...firstWord]));
  expect(layout().grid.length).toBeGreaterThan(20);
  expect(crosswordProblems(ENGLISH, layout().grid, facesOf(layout().grid))).toEqual([]);
  expect(ann.table.status).toBe('playing');
});

test('in turns, a helper waits for its turn, lays one word and ends it', async () => {
  const { home, ann } = againstComputers('bananagrams', bananagramsOptions({ way: 'cooperative', inTurns: true }), [
    'gentle',
  ]);
  await home.waitWithJobs(100);
  expect(bananagramsOn(ann).layout!.grid).toEqual([]);
  ann.must(act(ann, { type: 'end-turn', turn: 1 }));
  await home.waitWithJobs(5);
  expect(bananagramsOn(ann).turn).toEqual({ number: 3, seat: 0 });
  expect(new Set(bananagramsOn(ann).layout!.grid.map(({ row }) => row)).size).toBe(1);
});

const words = wordListOf('english', 'Hopeless', ['ZZZZZ']);

test.each(['equal-shares', 'cooperative'] as const)(
  'in %s, computers that are stuck wait for a person, and end the game once that person has left',
  async (way) => {
    const { home, ann } = againstComputers('bananagrams', bananagramsOptions({ way }), ['lightning', 'lightning'], {
      words,
    });
    await home.waitWithJobs(45);
    expect(bananagramsOn(ann).players.map(({ out }) => out)).toEqual([null, null, null]);
    ann.must(act(ann, { type: 'leave' }));
    await home.waitWithJobs(600, () => ann.table.status === 'ended');
    expect(ann.table.status).toBe('ended');
  },
);
