import { expect, test } from 'vitest';
import { bananagramsOn, bananagramsOptions } from '../../../e2e/harness/bananagrams-moves.ts';
import { SocketClient, startTable } from '../../../e2e/harness/clients.ts';
import { newHost, scrabbleAsHinted } from '../../../e2e/harness/fixtures.ts';
import { move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import type { Kind } from '../../../shared/games.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';

/** A whole host, in which a second passes whenever it looks at the clock. */
async function against(kind: Kind, options: unknown, level: string) {
  let now = 0;
  const host = await newHost({ seed: 1, clocks: { wall: () => 0, monotonic: () => (now += 1000) } });
  const ann = await SocketClient.join(host.joinUrl, 'Ann');
  const table = await startTable([ann], kind, options, [level]);
  return { host, ann, table, isOver: () => ann.view.table?.status === 'ended' };
}

test('Scrabble against a computer goes to its end, and a watcher who asks is sent the review', async () => {
  const { host, ann, table, isOver } = await against('scrabble', { ...PRESETS.family, starter: 0 }, 'expert');
  while (!isOver()) {
    await ann.must(move(ann, 'hint', { step: 3 }));
    await ann.until(() => ann.view.table?.hint?.status === 'found');
    await ann.must(scrabbleAsHinted(ann));
    await ann.until(() => isOver() || scrabbleOn(ann).toMove === 0);
  }
  const { turns, bagSize } = scrabbleOn(ann);
  expect(bagSize).toBe(0);

  const ben = await SocketClient.join(host.joinUrl, 'Ben');
  const reviewsTo = ({ protocol }: SocketClient) => protocol.received.filter(({ type }) => type === 'review');
  ben.socket!.send(JSON.stringify({ type: 'review', table }));
  await ben.until(() => reviewsTo(ben).length > 0);
  expect(reviewsTo(ben)).toMatchObject([{ table, answer: { value: turns.map(({ seat }) => ({ seat })) } }]);
  await ann.catchUp();
  expect(reviewsTo(ann)).toEqual([]);
});

test('Bananagrams against a computer goes to its end', async () => {
  const { ann, isOver } = await against('bananagrams', bananagramsOptions({ way: 'no-peeling' }), 'lightning');
  await ann.until(isOver);
  expect(bananagramsOn(ann)).toMatchObject({ result: { ending: 'bananas' }, inspections: [{ seat: 1, good: true }] });
});
