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
  const host = await startHost({ ...where, language: 'english', open: true, seed: 3, log: expect.unreachable });
  const clients = await Promise.all(range(8).map((seat) => SocketClient.join(host.joinUrl, `Player ${seat}`)));
  const table = await startTable(clients, 'bananagrams');
  for (const client of clients) await client.until(() => bananagramsOn(client).phase === 'playing');
  const random = seededRandom(3);
  const tally = { peels: 0, latePeels: 0, dumps: 0, drops: 0 };

  /** All speak at once. Some lose their link with the command on its way, and must send it again. */
  async function together(commandOf: (client: SocketClient) => object | undefined): Promise<string[]> {
    const sent = clients.flatMap((client) => {
      const command = commandOf(client);
      return command ? [{ client, number: client.protocol.post(act(client, command)) }] : [];
    });
    const dropped = clients.filter(() => random(4) === 0);
    tally.drops += dropped.length;
    await Promise.all(dropped.map((client) => client.connect()));
    for (const { client, number } of sent) await client.until(() => client.protocol.replies.has(number));
    for (const client of clients) await client.catchUp();

    const games = clients.map(bananagramsOn);
    const held = games.flatMap(({ layout }) => tilesOf(layout!));
    expect(new Set(held.map(({ id }) => id)).size + games[0]!.bunch).toBe(144);
    for (const { bunch, players } of games)
      expect(bunch + sum(players.map(({ inHand, onGrid }) => inHand + onGrid))).toBe(144);
    return sent.map(({ client, number }) => client.protocol.replies.get(number)!.refusal?.code ?? 'done');
  }

  const isReady = (client: SocketClient) => bananagramsOn(client).layout!.hand.length === 0;
  const dumpFirst = (client: SocketClient) => ({ type: 'dump', tile: bananagramsOn(client).layout!.hand[0]!.id });
  tally.dumps += (await together((client) => (clients.indexOf(client) < 4 ? dumpFirst(client) : undefined))).length;

  for (await together(layOut); bananagramsOn(clients[0]!).nextCall === 'peel'; await together(layOut)) {
    const answers = await together((client) => (isReady(client) ? { type: 'peel', peels: tally.peels } : undefined));
    expect(answers.filter((answer) => answer !== 'late-peel')).toEqual(['done']);
    tally.peels += 1;
    tally.latePeels += answers.length - 1;
    expect(clients.map((client) => bananagramsOn(client).peels)).toEqual(clients.map(() => tally.peels));
  }

  const winner = clients.find(isReady)!;
  await together((client) => (client === winner ? { type: 'bananas' } : undefined));
  for (const client of clients) await client.until(() => bananagramsOn(client).result);
  expect(bananagramsOn(clients[0]!).result!.standings[0]).toMatchObject({ seat: clients.indexOf(winner), rank: 1 });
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
