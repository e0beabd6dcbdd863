import { expect, onTestFinished, test, vi } from 'vitest';
import { act, bananagramsOn, bananagramsOptions } from '../../../e2e/harness/bananagrams-moves.ts';
import { SocketClient, startTable } from '../../../e2e/harness/clients.ts';
import { newHost } from '../../../e2e/harness/fixtures.ts';
import { COUNTDOWN_MS, type Way } from '../../../shared/bananagrams/constants.ts';

/** Time stands still but for the countdown, so Ben has always only just been sent a view. */
async function afterSplit(way: Way) {
  vi.useFakeTimers({ toFake: ['performance', 'Date'], now: Date.UTC(2026, 0, 1) });
  onTestFinished(() => void vi.useRealTimers());
  const { joinUrl } = await newHost();
  const [ann, ben] = [await SocketClient.join(joinUrl, 'Ann'), await SocketClient.join(joinUrl, 'Ben')];
  await startTable([ann, ben], 'bananagrams', bananagramsOptions({ way }));
  vi.advanceTimersByTime(COUNTDOWN_MS);
  for (const client of [ann, ben]) await client.until(() => bananagramsOn(client).phase === 'playing');
  ben.protocol.received.length = 0;

  const hand = bananagramsOn(ann).layout!.hand.slice(0, 21);
  for (const [col, { id }] of hand.entries()) {
    await ann.must(act(ann, { type: 'move', tiles: [{ tile: id, to: { row: 0, col } }] }));
    await ben.catchUp();
  }
  const countsSeen = () =>
    ben.protocol.received.flatMap((view) => (view.type === 'view' ? bananagramsOn({ view }).players[0]!.onGrid : []));
  return { ann, ben, countsSeen };
}

test("in a race, a rival's 21 moves reach a busy connection as one view, a moment later", async () => {
  const { ann, ben, countsSeen } = await afterSplit('classic');
  expect(bananagramsOn(ann).players[0]!.onGrid).toBe(21);
  expect(countsSeen()).toEqual([]);
  vi.advanceTimersByTime(250);
  await ben.until(() => countsSeen().length > 0);
  expect(countsSeen()).toEqual([21]);
});

test('a peel does not wait, and nor does a pause', async () => {
  const { ann, ben } = await afterSplit('classic');
  await ann.must(act(ann, { type: 'peel', peels: 0 }));
  await ben.catchUp();
  expect(bananagramsOn(ben).layout!.hand).toHaveLength(22);
  await ann.must({ type: 'pause', table: ann.view.table!.id });
  await ben.catchUp();
  expect(ben.view.table!.pause).toEqual({ why: 'asked', by: 'Ann' });
});

test('on a shared grid every move is shown at once', async () => {
  const { countsSeen } = await afterSplit('cooperative');
  expect(countsSeen()).toHaveLength(21);
});
