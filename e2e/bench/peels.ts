import { setTimeout as wait } from 'node:timers/promises';
import { tilesOf } from '../../shared/bananagrams/layout.ts';
import { DEFAULT_OPTIONS } from '../../shared/bananagrams/setup.ts';
import { range } from '../../shared/base/lists.ts';
import { seededRandom } from '../../shared/base/random.ts';
import { act, bananagramsOn } from '../harness/bananagrams-moves.ts';
import { SocketClient, startTable } from '../harness/clients.ts';
import { percentile, type Figure } from '../harness/figures.ts';
import { HostProcess } from '../harness/host-process.ts';
import { commitTimes } from './commits.ts';

const PLAYERS = 8;
const MOVE_EVERY_MS = 200;
/** A game of eight has seven peels. */
const GAMES = 20;

export async function benchPeels(): Promise<Figure[]> {
  const house = await new HostProcess(['serve']).start();
  const clients = await Promise.all(
    range(PLAYERS).map((seat) => SocketClient.join(house.links.joinUrl, `Player ${seat}`)),
  );
  const times: number[] = [];
  try {
    for (let game = 0; game < GAMES; game++) times.push(...(await race(clients, game)));
  } finally {
    for (const client of clients) client.drop();
    await house.close();
  }
  const commits = commitTimes();
  return [
    { name: `Peel to all ${PLAYERS} players, median of ${times.length}`, value: percentile(times, 0.5), unit: 'ms' },
    { name: `Peel to all ${PLAYERS} players, 99th percentile`, value: percentile(times, 0.99), unit: 'ms', atMost: 25 },
    { name: 'Durable commit alone, median', value: percentile(commits, 0.5), unit: 'ms' },
    { name: 'Durable commit alone, 99th percentile', value: percentile(commits, 0.99), unit: 'ms' },
  ];
}

/** Everyone keeps their tiles in one row and shuffles its end about. The time of a peel is until the last has it. */
async function race(clients: readonly SocketClient[], seed: number): Promise<number[]> {
  const random = seededRandom(seed);
  await startTable(clients, 'bananagrams', DEFAULT_OPTIONS);
  for (const client of clients) await client.until(() => bananagramsOn(client).phase === 'playing');
  const row = (client: SocketClient, line: number) =>
    tilesOf(bananagramsOn(client).layout!).map(({ id }, col) => ({ tile: id, to: { row: line, col } }));

  let peeler: SocketClient | undefined;
  let isOver = false;
  const moving = clients.map(async (client) => {
    await wait(random(MOVE_EVERY_MS));
    for (let moves = 0; !isOver; moves++) {
      if (client !== peeler)
        client.protocol.post(act(client, { type: 'move', tiles: row(client, moves % 2).slice(-1) }));
      client.protocol.received.length = 0;
      await wait(MOVE_EVERY_MS);
    }
  });

  const times: number[] = [];
  for (let peels = 0; bananagramsOn(clients[0]!).nextCall === 'peel'; peels++) {
    await wait(50 + random(100));
    peeler = clients[peels]!;
    await peeler.must(act(peeler, { type: 'move', tiles: row(peeler, 0) }));
    await wait(random(20));
    const began = performance.now();
    const answer = peeler.must(act(peeler, { type: 'peel', peels }));
    await Promise.all([answer, ...clients.map((client) => client.until(() => bananagramsOn(client).peels > peels))]);
    times.push(performance.now() - began);
    peeler = undefined;
  }
  isOver = true;
  await Promise.all(moving);
  return times;
}
