import { expect, test } from 'vitest';
import { startHost } from '../../electron/host/host.ts';
import { Store } from '../../electron/host/store/store.ts';
import { apply } from '../../shared/bananagrams/apply.ts';
import type { Event } from '../../shared/bananagrams/events.ts';
import { tilesOf } from '../../shared/bananagrams/layout.ts';
import type { Setup } from '../../shared/bananagrams/setup.ts';
import { initial } from '../../shared/bananagrams/state.ts';
import { range, sum } from '../../shared/base/lists.ts';
import { seededRandom } from '../../shared/base/random.ts';
import { bunchOf } from '../../shared/words/tile-sets.ts';
import { act, bananagramsOn, layOut } from '../harness/bananagrams-moves.ts';
import { SocketClient, startTable } from '../harness/clients.ts';
import { newFolder } from '../harness/fixtures.ts';

test('eight sockets race through simultaneous peels, dumps and dropped links, and no tile is lost', async () => {
  const data = newFolder();
  const where = { host: '127.0.0.1', mdns: false, port: 0, data };
  const host = await startHost({ ...where, language: 'english', open: true, seed: 3, tell: expect.unreachable });
  const pages = await Promise.all(range(8).map((seat) => SocketClient.join(host.joinUrl, `Player ${seat}`)));
  const table = await startTable(pages, 'bananagrams');
  for (const page of pages) await page.until(() => bananagramsOn(page).phase === 'playing');
  const random = seededRandom(3);
  const tally = { peels: 0, latePeels: 0, dumps: 0, drops: 0 };

  /** All speak at once. Some lose their link with the command on its way, and must send it again. */
  async function together(commandOf: (page: SocketClient) => object | undefined): Promise<string[]> {
    const sent = pages.flatMap((page) => {
      const command = commandOf(page);
      return command ? [{ page, number: page.protocol.post(act(page, command)) }] : [];
    });
    const dropped = pages.filter(() => random(4) === 0);
    tally.drops += dropped.length;
    await Promise.all(dropped.map((page) => page.connect()));
    for (const { page, number } of sent) await page.until(() => page.protocol.replies.has(number));
    for (const page of pages) await page.catchUp();

    const games = pages.map(bananagramsOn);
    const held = games.flatMap(({ layout }) => tilesOf(layout!));
    expect(new Set(held.map(({ id }) => id)).size + games[0]!.bunch).toBe(144);
    for (const { bunch, players } of games)
      expect(bunch + sum(players.map(({ inHand, onGrid }) => inHand + onGrid))).toBe(144);
    return sent.map(({ page, number }) => page.protocol.replies.get(number)!.refusal?.code ?? 'done');
  }

  const isReady = (page: SocketClient) => bananagramsOn(page).layout!.hand.length === 0;
  const dumpFirst = (page: SocketClient) => ({ type: 'dump', tile: bananagramsOn(page).layout!.hand[0]!.id });
  tally.dumps += (await together((page) => (pages.indexOf(page) < 4 ? dumpFirst(page) : undefined))).length;

  for (await together(layOut); bananagramsOn(pages[0]!).nextCall === 'peel'; await together(layOut)) {
    const answers = await together((page) => (isReady(page) ? { type: 'peel', peels: tally.peels } : undefined));
    expect(answers.filter((answer) => answer !== 'late-peel')).toEqual(['done']);
    tally.peels += 1;
    tally.latePeels += answers.length - 1;
    expect(pages.map((page) => bananagramsOn(page).peels)).toEqual(pages.map(() => tally.peels));
  }

  const winner = pages.find(isReady)!;
  await together((page) => (page === winner ? { type: 'bananas' } : undefined));
  for (const page of pages) await page.until(() => bananagramsOn(page).result);
  expect(bananagramsOn(pages[0]!).result!.standings[0]).toMatchObject({ seat: pages.indexOf(winner), rank: 1 });
  // 88 tiles are dealt and four dumps take 8 more, which leaves six peels' worth.
  expect(tally).toMatchObject({ peels: 6, dumps: 4 });
  expect(Math.min(tally.latePeels, tally.drops)).toBeGreaterThan(10);

  await host.close();
  const store = new Store(data);
  const { record, events } = store.table(table)!;
  store.close();
  events.reduce(
    (before, { event }) => {
      const state = apply(before, event as Event);
      const faces = [...state.bunch, ...state.areas.flatMap(({ layout }) => tilesOf(layout).map(({ face }) => face))];
      expect(faces.sort()).toEqual(bunchOf('english').sort());
      return state;
    },
    initial(record.setup as Setup),
  );
});
