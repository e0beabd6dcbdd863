import { setTimeout as wait } from 'node:timers/promises';
import { builtInList } from '../../electron/host/words/lists.ts';
import { seededRandom } from '../../shared/base/random.ts';
import { forEachWord } from '../../shared/words/word-graph.ts';
import { SocketClient, startTable } from '../harness/clients.ts';
import { percentile, residentMegabytes, type Figure } from '../harness/figures.ts';
import { HostProcess } from '../harness/host-process.ts';
import { classic, scrabbleOn } from '../harness/scrabble-moves.ts';

const WORDS = 300_000;
const RUNS = 3;

/** English words, and made-up ones that begin as one of them does and end as another. */
function wordFile(size: number): string {
  const { graph } = builtInList('english');
  const real: string[] = [];
  forEachWord(graph, (letters) => real.push(letters.map((letter) => graph.alphabet[letter]).join('')));
  const random = seededRandom(1);
  const words = new Set(real);
  while (words.size < size) words.add(real[random(real.length)]!.slice(0, 5) + real[random(real.length)]!.slice(-5));
  return [...words].join('\n');
}

/** From the first byte sent until a computer has played a word of the list, while a guest's commands are timed. */
async function importing(size: number) {
  const body = wordFile(size);
  const house = await new HostProcess(['serve', '--seed', '1']).start();
  const owner = await SocketClient.join(house.links.ownerUrl, 'Olga');
  const guest = await SocketClient.join(house.links.joinUrl, 'Ann');
  const before = residentMegabytes(house.pid);
  const seen = { done: false, slowest: 0, megabytes: 0 };
  const meanwhile = (async () => {
    for (let turn = 0; !seen.done; turn++) {
      const sent = performance.now();
      await guest.must({ type: 'rename', name: `Ann ${turn}` });
      seen.slowest = Math.max(seen.slowest, performance.now() - sent);
      seen.megabytes = Math.max(seen.megabytes, residentMegabytes(house.pid) - before);
      await wait(100);
    }
  })();

  const began = performance.now();
  const headers = { Authorization: `Bearer ${owner.protocol.keys.token}` };
  const response = await fetch(`${house.links.url}word-lists?name=Large`, { method: 'POST', headers, body });
  const { list, words } = await response.json();
  if (words !== size) throw new Error(`${words} words of ${size} were read`);
  await owner.must({ type: 'set-usual-list', list: list.hash });
  await startTable([owner], 'scrabble', { ...classic(), starter: 1 }, ['expert']);
  await owner.until(() => scrabbleOn(owner).board.length > 0);
  const seconds = (performance.now() - began) / 1000;

  seen.done = true;
  await meanwhile;
  await house.close();
  return { ...seen, seconds };
}

type Import = Record<'seconds' | 'megabytes' | 'slowest', number>;

/** The middle time and memory of some imports, and the longest wait in any of them. */
function summaryOf(runs: readonly Import[]): Import {
  const all = (measure: keyof Import): number[] => runs.map((run) => run[measure]);
  return {
    seconds: percentile(all('seconds'), 0.5),
    megabytes: percentile(all('megabytes'), 0.5),
    slowest: Math.max(...all('slowest')),
  };
}

/** The two sizes take turns, so that whatever else the machine is doing falls on both. */
export async function benchWordLists(): Promise<Figure[]> {
  const small: Import[] = [];
  const large: Import[] = [];
  for (let run = 0; run < RUNS; run++) {
    small.push(await importing(WORDS));
    large.push(await importing(10 * WORDS));
  }
  const [one, ten] = [summaryOf(small), summaryOf(large)];
  return [
    { name: 'Import of 300,000 words, to a computer’s first play', value: one.seconds, unit: 's', atMost: 10 },
    { name: '  memory added to the host, at its peak', value: one.megabytes, unit: 'MB' },
    { name: '  slowest command of another player meanwhile', value: one.slowest, unit: 'ms' },
    {
      name: 'Import of 3,000,000 words: time, against that',
      value: ten.seconds / one.seconds,
      unit: 'times',
      atMost: 11,
    },
    { name: '  memory, against that', value: ten.megabytes / one.megabytes, unit: 'times', atMost: 11 },
    { name: '  slowest command of another player meanwhile', value: ten.slowest, unit: 'ms' },
  ];
}
