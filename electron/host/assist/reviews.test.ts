import { expect, test, vi } from 'vitest';
import { act, bananagramsOptions } from '../../../e2e/harness/bananagrams-moves.ts';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { againstComputers, newWorkers, scratchFolder } from '../../../e2e/harness/fixtures.ts';
import { classic, move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';

const { fileOf } = scratchFolder();

const reviewsSentTo = ({ protocol }: DirectClient) => protocol.received.filter((message) => message.type === 'review');

async function answerTo(client: DirectClient, table: number) {
  const before = reviewsSentTo(client).length;
  client.sendRaw({ type: 'review', table });
  return vi.waitUntil(() => reviewsSentTo(client)[before]?.answer, { timeout: 60_000 });
}

test('a review waits for the end of the game, leaves out what was taken back, and is worked out once', async () => {
  const workers = newWorkers();
  const { home, ann, table } = againstComputers('scrabble', classic(), ['greedy'], { workers });
  ann.must(move(ann, 'pass'));
  await home.waitWithJobs(2);
  expect(await answerTo(ann, table)).toEqual({ ok: false, refusal: { code: 'not-over' } });
  ann.must(move(ann, 'take-back'));
  ann.must(move(ann, 'exchange', { tiles: scrabbleOn(ann).rack }));
  ann.must(move(ann, 'stop'));

  const run = vi.spyOn(workers, 'run');
  const answer = await answerTo(ann, table);
  expect(answer).toMatchObject({ value: [{ seat: 0, done: { kind: 'exchange' } }] });
  expect(await answerTo(home.guest('Ben'), table)).toEqual(answer);
  expect(run).toHaveBeenCalledOnce();
});

test('a client is told when there is no review to be had', async () => {
  const workers = newWorkers({ file: fileOf('crash.cjs', 'process.exit(1);') });
  const { home, ann, table } = againstComputers('bananagrams', bananagramsOptions({ way: 'solitaire' }), [], {
    workers,
  });
  ann.must(act(ann, { type: 'leave' }));
  expect(await answerTo(ann, table)).toMatchObject({ refusal: { code: 'no-review' } });
  expect(await answerTo(ann, 99)).toMatchObject({ refusal: { code: 'no-such-table' } });

  const next = ann.must({ type: 'rematch', table, kind: 'scrabble' }).table!;
  ann.watch({ at: 'table', table: next });
  ann.must({ type: 'start', table: next });
  ann.must(move(ann, 'stop'));
  expect(await answerTo(ann, next)).toMatchObject({ refusal: { code: 'review-failed' } });
  expect(home.errors.splice(0)).toHaveLength(1);
});

test('a review can be asked for as a question, one at a time', async () => {
  const { ann, table } = againstComputers('scrabble', classic(), ['greedy'], { workers: newWorkers() });
  ann.must(move(ann, 'pass'));
  ann.must(move(ann, 'stop'));
  for (const number of [1, 2]) ann.sendRaw({ type: 'ask', number, question: { about: 'review', table } });
  const answers = () => ann.protocol.received.filter((message) => message.type === 'answer');
  await vi.waitUntil(() => answers().length === 2, { timeout: 60_000 });
  expect(answers()).toMatchObject([
    { number: 2, answer: { refusal: { code: 'review-failed' } } },
    { number: 1, answer: await answerTo(ann, table) },
  ]);
});

test('a turn of a finished game is refined once, and another move can be tried in its place', async () => {
  const workers = newWorkers();
  const { ann, table } = againstComputers('scrabble', classic(), ['greedy'], { workers });
  let number = 0;
  const refined = (more: object) => {
    ann.sendRaw({ type: 'ask', number: ++number, question: { about: 'review-turn', table, move: 0, ...more } });
    const answer = () =>
      ann.protocol.received.find((message) => message.type === 'answer' && message.number === number);
    return vi.waitUntil(() => Reflect.get(answer() ?? {}, 'answer'), { timeout: 60_000 });
  };
  ann.must(move(ann, 'pass'));
  expect(await refined({})).toMatchObject({ refusal: { code: 'not-over' } });
  ann.must(move(ann, 'stop'));

  const { value: passing } = await refined({});
  expect(passing.done).toMatchObject({ kind: 'pass' });
  expect(passing.done.winChance).toBeLessThan(passing.best[0].winChance);
  const run = vi.spyOn(workers, 'run');
  expect(await refined({})).toEqual({ ok: true, value: passing });
  expect(run).not.toHaveBeenCalled();

  const { value: retry } = await refined({ tried: passing.best[0] });
  expect(retry.done.winChance).toBeGreaterThan(passing.done.winChance);
  const notHeld = { kind: 'exchange', tiles: ['Ω'] };
  expect(await refined({ tried: notHeld })).toMatchObject({ refusal: { code: 'not-your-tiles' } });
  expect(await refined({ move: 99 })).toMatchObject({ refusal: { code: 'no-review' } });
});
