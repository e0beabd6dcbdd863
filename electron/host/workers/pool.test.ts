import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../e2e/harness/fixtures.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';
import { WORKER_FILE } from '../system/paths.ts';
import { WorkerPool, type PoolOptions } from './pool.ts';

const { folder, fileOf } = scratchFolder();
const AMPLE_MS = 60_000;
const cats = wordListOf('english', 'Cats', ['CAT']);
const acts = wordListOf('english', 'Acts', ['ACT']);

// It does as its one tile says, or else tells which thread it is.
const obedient = fileOf(
  'obedient.cjs',
  `const { parentPort, threadId } = require('node:worker_threads');
  parentPort.on('message', ({ input: { faces: [order] }, words }) => {
    if (order === 'throw') throw new Error('Oh dear');
    if (order === 'exit') process.exit(3);
    while (order === 'hang');
    parentPort.postMessage({ threadId, gotWords: words !== null });
  });`,
);

function poolOf(options: PoolOptions) {
  const pool = new WorkerPool({ size: 1, ...options });
  onTestFinished(() => pool.close());
  const order = (face: string, deadline = AMPLE_MS) => pool.run('lay-out-hand', cats, { faces: [face] }, deadline);
  return { pool, order };
}

test('the built worker needs no other file, and lays a hand out with whichever list the job brings', async () => {
  const file = join(folder, 'alone.cjs');
  copyFileSync(WORKER_FILE, file);
  const { pool } = poolOf({ file });
  const wordBy = async (list: typeof cats, faces: string[]) => {
    const grid = await pool.run('lay-out-hand', list, { faces }, AMPLE_MS);
    const tiles = grid.ok ? grid.value : expect.unreachable(JSON.stringify(grid.refusal));
    return tiles?.sort((a, b) => a.row + a.col - b.row - b.col).reduce((word, { face }) => word + face, '');
  };
  const hand = ['T', 'A', 'C'];
  const words = [wordBy(cats, hand), wordBy(cats, hand), wordBy(acts, hand), wordBy(acts, ['Q', 'Q'])];
  expect(await Promise.all(words)).toEqual(['CAT', 'CAT', 'ACT', undefined]);
});

test('one worker serves job after job, and is sent the list once', async () => {
  const { order } = poolOf({ file: obedient, size: 3 });
  const first = await order('tell');
  expect(first).toMatchObject({ value: { gotWords: true } });
  expect(await order('tell')).toEqual({ ok: true, value: { ...(first.ok && first.value), gotWords: false } });
});

test('jobs that come together are spread over no more workers than the pool has', async () => {
  const { order } = poolOf({ file: obedient, size: 2 });
  const answers = await Promise.all(['a', 'b', 'c', 'd', 'e'].map((face) => order(face)));
  expect(new Set(answers.map((answer) => answer.ok && Reflect.get(answer.value!, 'threadId'))).size).toBe(2);
});

test.each([
  { does: 'throw', deadline: AMPLE_MS, refusal: { code: 'crashed', why: 'Oh dear' } },
  { does: 'exit', deadline: AMPLE_MS, refusal: { code: 'crashed', why: 'It exited with 3.' } },
  { does: 'hang', deadline: 300, refusal: { code: 'late' } },
])('a worker that is told to $does costs one job, and is replaced', async ({ does, deadline, refusal }) => {
  const { order } = poolOf({ file: obedient });
  const [failed, next] = await Promise.all([order(does, deadline), order('tell')]);
  expect(failed).toEqual({ ok: false, refusal });
  expect(next).toMatchObject({ ok: true, value: { gotWords: true } });
});

test('a job can run late in the queue, and closing answers all the rest', async () => {
  const { pool, order } = poolOf({ file: obedient });
  const unfinished = [order('hang'), order('tell')];
  expect(await order('tell', 50)).toEqual({ ok: false, refusal: { code: 'late' } });
  await pool.close();
  const closed = { ok: false, refusal: { code: 'closed' } };
  expect(await Promise.all([...unfinished, order('tell')])).toEqual([closed, closed, closed]);
});

test('a missing worker file shows at the first job, and not before', async () => {
  const { order } = poolOf({ file: join(folder, 'missing.cjs') });
  expect(await order('tell')).toMatchObject({ refusal: { code: 'crashed' } });
});
