import { setTimeout } from 'node:timers/promises';
import { SocketClient, startTable } from '../harness/clients.ts';
import { percentile, residentMegabytes, type Figure } from '../harness/figures.ts';
import { HostProcess } from '../harness/host-process.ts';
import { classic, move, scrabbleOn } from '../harness/scrabble-moves.ts';

const MASTER_MOVES = 6;
/** Within the limit on a connection's messages. */
const BETWEEN_MOVES_MS = 50;

/** The built host, with `master` thinking at one table while somebody moves at another. */
export async function benchComputers(): Promise<Figure[]> {
  const host = await new HostProcess(['serve', '--seed', '1']).start();
  try {
    return await measure(host);
  } finally {
    await host.close();
  }
}

async function measure({ links: { joinUrl }, pid }: HostProcess): Promise<Figure[]> {
  const [ann, ben] = [await SocketClient.join(joinUrl, 'Ann'), await SocketClient.join(joinUrl, 'Ben')];
  await startTable([ben], 'scrabble', classic());
  await startTable([ann], 'scrabble', classic(), ['master']);

  const waits: number[] = [];
  let mostMemory = 0;
  for (let moves = 0; moves < MASTER_MOVES; moves++) {
    await ann.must(exchange(ann));
    while (scrabbleOn(ann).toMove !== 0) {
      const start = performance.now();
      await ben.must(exchange(ben));
      waits.push(performance.now() - start);
      if (waits.length % 10 === 0) mostMemory = Math.max(mostMemory, residentMegabytes(pid));
      await setTimeout(BETWEEN_MOVES_MS);
    }
  }
  ann.drop();
  ben.drop();

  return [
    { name: 'Host: most memory with master playing', value: mostMemory, unit: 'MB', atMost: 300 },
    { name: 'Move to acknowledgement while master thinks, median', value: percentile(waits, 0.5), unit: 'ms' },
    {
      name: 'Move to acknowledgement while master thinks, 95th percentile',
      value: percentile(waits, 0.95),
      unit: 'ms',
      atMost: 50,
    },
  ];
}

/** A move that can be made again and again, since exchanges never end a game. */
function exchange(client: SocketClient) {
  return move(client, 'exchange', { tiles: scrabbleOn(client).rack?.slice(0, 1) });
}
