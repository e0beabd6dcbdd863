import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../e2e/harness/fixtures.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';
import { WORKER_FILE } from '../system/paths.ts';
import { WorkerPool, type PoolOptions } from './pool.ts';

const { folder, fileOf } = scratchFolder();
const LONG_DEADLINE_MS = 60_000;
const cats = wordListOf('english', 'Cats', ['CAT']);
const acts = wordListOf('english', 'Acts', ['ACT']);

// It does what its one tile says, or else reports which thread it is.
const fakeWorker = fileOf(
  'fake.cjs',
  `const { parentPort, threadId } = require('node:worker_threads');
  parentPort.on('message', ({ input: { faces: [action] }, words }) => {
    if (action === 'throw') throw new Error('Test failure');
    if (action === 'exit') process.exit(3);
    while (action === 'hang');
    parentPort.postMessage({ threadId, gotWords: words !== null });
  });`,
);

function poolOf(options: PoolOptions) {
  const pool = new WorkerPool({ size: 1, ...options });
  onTestFinished(() => pool.close());
  const run = (face: string, deadline = LONG_DEADLINE_MS) =>
    pool.run('lay-out-hand', cats, { faces: [face] }, deadline);
  return { pool, run };
}

test('the built worker needs no other file, and lays a hand out with whichever list the job brings', async () => {
  const file = join(folder, 'alone.cjs');
  copyFileSync(WORKER_FILE, file);
  const { pool } = poolOf({ file });
  const wordBy = async (list: typeof cats, faces: string[]) => {
    const grid = await pool.run('lay-out-hand', list, { faces }, LONG_DEADLINE_MS);
    const tiles = grid.ok ? grid.value : expect.unreachable(JSON.stringify(grid.refusal));
    return tiles?.sort((a, b) => a.row + a.col - b.row - b.col).reduce((word, { face }) => word + face, '');
  };
  const hand = ['T', 'A', 'C'];
  const words = [wordBy(cats, hand), wordBy(cats, hand), wordBy(acts, hand), wordBy(acts, ['Q', 'Q'])];
  expect(await Promise.all(words)).toEqual(['CAT', 'CAT', 'ACT', undefined]);
});

test('one worker serves job after job, and is sent the list once', async () => {
  const { run } = poolOf({ file: fakeWorker, size: 3 });
  const first = await run('report');
  expect(first).toMatchObject({ value: { gotWords: true } });
  expect(await run('report')).toEqual({ ok: true, value: { ...(first.ok && first.value), gotWords: false } });
});

test('jobs that come together are spread over no more workers than the pool has', async () => {
  const { run } = poolOf({ file: fakeWorker, size: 2 });
  const answers = await Promise.all(['a', 'b', 'c', 'd', 'e'].map((face) => run(face)));
  expect(new Set(answers.map((answer) => answer.ok && Reflect.get(answer.value!, 'threadId'))).size).toBe(2);
});

test.each([
  { does: 'throw', deadline: LONG_DEADLINE_MS, refusal: { code: 'crashed', why: 'Test failure' } },
  { does: 'exit', deadline: LONG_DEADLINE_MS, refusal: { code: 'crashed', why: 'It exited with 3.' } },
  { does: 'hang', deadline: 300, refusal: { code: 'late' } },
])('a worker that is told to $does costs one job, and is replaced', async ({ does, deadline, refusal }) => {
  const { run } = poolOf({ file: fakeWorker });
  const [failed, next] = await Promise.all([run(does, deadline), run('report')]);
  expect(failed).toEqual({ ok: false, refusal });
  expect(next).toMatchObject({ ok: true, value: { gotWords: true } });
});

test('a job can run late in the queue, and closing answers all the rest', async () => {
  const { pool, run } = poolOf({ file: fakeWorker });
  const unfinished = [run('hang'), run('report')];
  expect(await run('report', 50)).toEqual({ ok: false, refusal: { code: 'late' } });
  await pool.close();
  const closed = { ok: false, refusal: { code: 'closed' } };
  expect(await Promise.all([...unfinished, run('report')])).toEqual([closed, closed, closed]);
});

test('a missing worker file shows at the first job, and not before', async () => {
  const { run } = poolOf({ file: join(folder, 'missing.cjs') });
  expect(await run('report')).toMatchObject({ refusal: { code: 'crashed' } });
});

test('reviews leave a worker free, however many of them wait', async () => {
  const { pool, run } = poolOf({ file: fakeWorker, size: 2 });
  for (let asked = 0; asked < 3; asked++)
    void pool.run('review-turn', cats, { faces: ['hang'] } as never, LONG_DEADLINE_MS);
  expect(await run('report', 20_000)).toMatchObject({ ok: true });
});
