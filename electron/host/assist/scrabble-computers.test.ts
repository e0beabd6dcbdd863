import { expect, test, vi } from 'vitest';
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
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { isRude, vocabularyOf } from '../words/lists.ts';
import type { WorkerPool } from '../workers/pool.ts';

const { fileOf } = scratchFolder();
const withHints = { ...classic(), everySeat: { ...PRESETS.classic.everySeat, hints: true } };
const sheetOn = (page: DirectClient) => scrabbleOn(page).turns.map(({ seat, type }) => `${seat} ${type}`);

async function playAsHinted(home: TestHouse, page: DirectClient): Promise<void> {
  page.must(move(page, 'hint', { step: 3 }));
  await home.finishJobs();
  page.must(scrabbleAsHinted(page));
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

test('when its worker crashes it passes, and the fault is reported', async () => {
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
