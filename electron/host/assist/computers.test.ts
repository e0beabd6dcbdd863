import { expect, test, vi } from 'vitest';
import { act, bananagramsOn, bananagramsOptions } from '../../../e2e/harness/bananagrams-moves.ts';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import {
  againstComputers,
  newHouse,
  newWorkers,
  scrabbleAsHinted,
  scratchFolder,
} from '../../../e2e/harness/fixtures.ts';
import { classic, move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import { ENGLISH, type TestHouse } from '../../../e2e/harness/test-house.ts';
import type { Way } from '../../../shared/bananagrams/constants.ts';
import { DEFAULT_SEAT_OPTIONS } from '../../../shared/bananagrams/setup.ts';
import { crosswordProblems, facesOf } from '../../../shared/bots/solver/testing/crossword.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';
import { isRude, vocabularyOf } from '../words/lists.ts';
import type { WorkerPool } from '../workers/pool.ts';

const { fileOf } = scratchFolder();
const withHints = { ...classic(), everySeat: { ...PRESETS.classic.everySeat, hints: true } };
const sheetOn = (client: DirectClient) => scrabbleOn(client).turns.map(({ seat, type }) => `${seat} ${type}`);

async function playAsHinted(home: TestHouse, client: DirectClient): Promise<void> {
  client.must(move(client, 'hint', { step: 3 }));
  await home.finishJobs();
  client.must(scrabbleAsHinted(client));
}

test('an easy opponent plays a whole game in everyday words, and neither it nor a hint is ever rude', async () => {
  const { home, ann } = againstComputers('scrabble', withHints, ['easy']);
  while (ann.table.status === 'playing') {
    if (scrabbleOn(ann).phase === 'going-out' && ann.table.toAct.includes(0)) ann.must(move(ann, 'accept'));
    else if (ann.table.toAct.includes(0)) await playAsHinted(home, ann);
    else await home.waitWithJobs(0.25);
  }
  const wordsBy = (seat: number) =>
    scrabbleOn(ann).turns.flatMap((turn) => (turn.type === 'played' && turn.seat === seat ? turn.score.words : []));
  const isEveryday = ({ faces }: { faces: readonly string[] }) => vocabularyOf(ENGLISH, 10).has(faces);
  expect(wordsBy(1).length).toBeGreaterThan(5);
  expect(wordsBy(1).filter((word) => !isEveryday(word))).toEqual([]);
  expect(wordsBy(0).every(isEveryday)).toBe(false);
  expect([...wordsBy(0), ...wordsBy(1)].filter(({ faces }) => isRude(faces, 'english'))).toEqual([]);
});

test('it answers a person in a second, but leaves them time to challenge another computer', async () => {
  const { home, ann } = againstComputers('scrabble', classic(), ['greedy', 'greedy']);
  ann.must(move(ann, 'pass'));
  await home.waitWithJobs(1.25);
  expect(sheetOn(ann)).toEqual(['0 passed', '1 played']);
  await home.waitWithJobs(3.5);
  expect(scrabbleOn(ann)).toMatchObject({ toMove: 2, challengers: [0, 2] });
  await home.waitWithJobs(1);
  expect(sheetOn(ann)).toEqual(['0 passed', '1 played', '2 played']);
});

test('it challenges a bad word', async () => {
  const { home, ann } = againstComputers('scrabble', classic(), ['beginner']);
  const faces = scrabbleOn(ann).rack!.filter((face) => face !== BLANK);
  expect(ENGLISH.has(faces)).toBe(false);
  ann.must(move(ann, 'play', { tiles: faces.map((face, index) => ({ row: 7, col: 7 + index, face, blank: false })) }));
  await home.waitWithJobs(1.25);
  expect(scrabbleOn(ann)).toMatchObject({ board: [], turns: [{ verdict: { by: 1, good: false } }] });
});

test('a take-back after its reply gives the person their own move back, also after a restart', async () => {
  const { home, ann, flags } = againstComputers('scrabble', withHints, ['greedy', 'greedy']);
  const { rack, bagSize } = scrabbleOn(ann);
  await playAsHinted(home, ann);
  await home.waitWithJobs(10);
  expect(sheetOn(ann)).toEqual(['0 played', '1 played', '2 played']);

  ann.must(move(ann, 'take-back'));
  home.restart(flags);
  ann.connect();
  expect(scrabbleOn(ann)).toMatchObject({ board: [], turns: [], scores: [0, 0, 0], toMove: 0, bagSize });
  expect(scrabbleOn(ann).rack!.toSorted()).toEqual(rack!.toSorted());
});

test('a computer’s move with no person’s before it cannot be taken back', async () => {
  const { home, ann } = againstComputers('scrabble', { ...classic(), starter: 1 }, ['greedy']);
  await home.waitWithJobs(2);
  expect(ann.refusalOf(move(ann, 'take-back'))).toBe('nothing-to-take-back');
});

test('a take-back does not reach past a verdict', async () => {
  const { home, ann } = againstComputers('scrabble', classic(), ['greedy']);
  ann.must(move(ann, 'pass'));
  await home.waitWithJobs(2);
  ann.must(move(ann, 'challenge'));
  await home.waitWithJobs(2);
  expect(sheetOn(ann)).toEqual(['0 passed', '1 played', '0 turn-lost', '1 played']);
  expect(ann.refusalOf(move(ann, 'take-back'))).toBe('nothing-to-take-back');
});

test('it stops in a pause and while nobody is at the table, and plays on after a restart', async () => {
  const { home, ann, table, flags } = againstComputers('scrabble', classic(), ['greedy']);
  ann.must(move(ann, 'pass'));
  ann.must({ type: 'pause', table });
  await home.waitWithJobs(5);
  ann.watch({ at: 'home' });
  ann.must({ type: 'resume', table });
  home.guest('Ben').watch({ at: 'table', table });
  await home.waitWithJobs(5);
  home.restart(flags);
  await home.waitWithJobs(5);

  ann.connect();
  ann.watch({ at: 'table', table });
  expect(sheetOn(ann)).toEqual(['0 passed']);
  await home.waitWithJobs(2);
  expect(sheetOn(ann)).toEqual(['0 passed', '1 played']);
});

test('it does not keep a clock running for a table that its people have left', async () => {
  const { home, ann } = againstComputers('scrabble', classic({ kind: 'game', minutes: 5 }), ['greedy']);
  ann.drop();
  await home.waitWithJobs(6);
  ann.connect();
  expect(ann.table.pause).toEqual({ why: 'nobody-here' });
});

test('a worker is sent its own seat’s view and nothing more, and only when there is something to think about', async () => {
  const workers = newWorkers();
  const run = vi.spyOn(workers, 'run');
  const home = newHouse({ words: ENGLISH, workers });
  const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
  const table = home.openTable([ann, ben], classic());
  ann.must({ type: 'start', table });
  ann.must(move(ann, 'pass'));
  await home.waitWithJobs(5);
  expect(run).not.toHaveBeenCalled();

  const view = scrabbleOn(ben);
  ben.must({ type: 'hand-to-computer', table, seat: 1, level: 'easy' });
  await home.waitWithJobs(5);
  expect(run.mock.calls.map(([, , input]) => input)).toEqual([
    { game: 'scrabble', seed: expect.any(Number), situation: { view, seat: 1, level: 'easy', people: [0] } },
  ]);
});

test('an answer that comes after the game has moved on is dropped', async () => {
  const { home, ann } = againstComputers('scrabble', classic(), ['greedy']);
  ann.must(move(ann, 'pass'));
  home.wait(0.25);
  ann.must(move(ann, 'take-back'));
  await home.waitWithJobs(5);
  expect(scrabbleOn(ann)).toMatchObject({ turns: [], toMove: 0 });
});

test('a move that the disk refuses is made once the disk has room, and only once', async () => {
  const { home, ann } = againstComputers('scrabble', classic(), ['greedy']);
  ann.must(move(ann, 'pass'));
  home.database.exec('PRAGMA query_only = ON');
  await home.waitWithJobs(5);
  expect(ann.view.house.cannotSave).not.toBeNull();
  expect(sheetOn(ann)).toEqual(['0 passed']);
  home.database.exec('PRAGMA query_only = OFF');
  await home.waitWithJobs(5);
  expect(sheetOn(ann)).toEqual(['0 passed', '1 played']);
});

test('when its worker crashes it passes, and the error is reported', async () => {
  const workers = newWorkers({ file: fileOf('crash.cjs', `throw new Error('Oh dear');`) });
  const { home, ann } = againstComputers('scrabble', classic(), ['master'], { workers });
  ann.must(move(ann, 'pass'));
  await home.waitWithJobs(2);
  expect(sheetOn(ann)).toEqual(['0 passed', '1 passed']);
  expect(home.errors.splice(0).map(String)).toEqual(['Error: A worker crashed. Oh dear']);
});

test('while its worker hangs the table goes on, and when it is late it passes', async () => {
  const pool = newWorkers({ file: fileOf('hang.cjs', 'for (;;);') });
  const run: WorkerPool['run'] = (kind, words, input) => pool.run(kind, words, input, 200);
  const { home, ann, table } = againstComputers('scrabble', classic(), ['master'], { workers: { run } });
  ann.must(move(ann, 'pass'));
  home.wait(2);
  ann.must({ type: 'set-level', table, seat: 1, level: 'expert' });
  expect(sheetOn(ann)).toEqual(['0 passed']);
  await home.waitWithJobs(2);
  expect(sheetOn(ann)).toEqual(['0 passed', '1 passed']);
});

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
