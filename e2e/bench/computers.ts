import { setTimeout } from 'node:timers/promises';
import type { Question } from '../../shared/protocol/questions.ts';
import type { Hint, Review } from '../../shared/scrabble/advice.ts';
import { SocketClient, startTable } from '../harness/clients.ts';
import { percentile, residentMegabytes, type Figure } from '../harness/figures.ts';
import { HostProcess } from '../harness/host-process.ts';
import { classic, move, scrabbleOn } from '../harness/scrabble-moves.ts';

const MASTER_MOVES = 6;
/** Within the limit on a connection's messages. */
const BETWEEN_MOVES_MS = 50;

/** The built host, with `master` thinking at one table, or a game under review, while somebody moves at another. */
export async function benchComputers(): Promise<Figure[]> {
  return [...(await onNewHost(measureMaster)), ...(await onNewHost(measureReview))];
}

async function onNewHost(measure: (host: HostProcess) => Promise<Figure[]>): Promise<Figure[]> {
  const host = await new HostProcess(['serve', '--seed', '1']).start();
  try {
    return await measure(host);
  } finally {
    await host.close();
  }
}

async function measureMaster({ links: { joinUrl }, pid }: HostProcess): Promise<Figure[]> {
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

/** A whole game is reviewed as the page does it: the first answer, and then each move in turn. */
async function measureReview({ links: { joinUrl }, pid }: HostProcess): Promise<Figure[]> {
  const join = (name: string) => SocketClient.join(joinUrl, name);
  const [ann, cy, ben] = [await join('Ann'), await join('Cy'), await join('Ben')];
  const table = await playByHints([ann, cy]);
  await startTable([ben], 'scrabble', classic());

  const review = { isOver: false };
  const reviewing = (async () => {
    const turns = (await ask(ann, 1, { about: 'review', table })) as Review;
    for (const turn of turns.keys()) await ask(ann, turn + 2, { about: 'review-turn', table, move: turn });
    return turns.length;
  })().finally(() => (review.isOver = true));

  const waits: number[] = [];
  let mostMemory = 0;
  while (!review.isOver) {
    const start = performance.now();
    await ben.must(exchange(ben));
    waits.push(performance.now() - start);
    mostMemory = Math.max(mostMemory, residentMegabytes(pid));
    await setTimeout(BETWEEN_MOVES_MS);
  }
  const moves = await reviewing;
  for (const client of [ann, cy, ben]) client.drop();

  const acknowledgement = 'Move to acknowledgement during a review';
  return [
    { name: `Host: most memory while it reviews ${moves} moves`, value: mostMemory, unit: 'MB', atMost: 400 },
    { name: `${acknowledgement}, median`, value: percentile(waits, 0.5), unit: 'ms' },
    { name: `${acknowledgement}, 95th percentile`, value: percentile(waits, 0.95), unit: 'ms', atMost: 50 },
  ];
}

/** Gives the table, once its game is over. */
async function playByHints(players: readonly [SocketClient, SocketClient]): Promise<number> {
  const options = classic();
  const table = await startTable(players, 'scrabble', { ...options, everySeat: { ...options.everySeat, hints: true } });
  while (!scrabbleOn(players[0]).result) {
    const { phase, toAct } = scrabbleOn(players[0]);
    const player = players[toAct[0]!]!;
    await player.must(phase === 'going-out' ? move(player, 'accept') : await asHinted(player));
    await setTimeout(BETWEEN_MOVES_MS);
    for (const each of players) await each.catchUp();
  }
  return table;
}

async function asHinted(player: SocketClient) {
  const hint = () => player.view.table?.hint;
  await player.must(move(player, 'hint', { step: 3 }));
  await player.until(() => hint()?.status === 'found');
  const { advice } = hint() as { advice: Hint };
  return move(player, advice.kind, 'tiles' in advice ? { tiles: advice.tiles } : {});
}

async function ask(client: SocketClient, number: number, question: Question): Promise<unknown> {
  const answer = () =>
    client.protocol.received.filter((message) => message.type === 'answer').find((each) => each.number === number)
      ?.answer;
  client.socket?.send(JSON.stringify({ type: 'ask', number, question }));
  await client.until(answer);
  const given = answer()!;
  if (!given.ok) throw new Error(`${question.about}: ${given.refusal.code}`);
  return given.value;
}

/** A move that can be made again and again, since exchanges never end a game. */
function exchange(client: SocketClient) {
  return move(client, 'exchange', { tiles: scrabbleOn(client).rack?.slice(0, 1) });
}
