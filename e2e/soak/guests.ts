import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { DEFAULT_OPTIONS } from '../../shared/bananagrams/setup.ts';
import { range } from '../../shared/base/lists.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import { LIMITS } from '../../shared/protocol/limits.ts';
import type { Question } from '../../shared/protocol/questions.ts';
import type { TableId } from '../../shared/protocol/views.ts';
import { MAX_LINES } from '../../shared/scrabble/constants.ts';
import { act, bananagramsOn } from '../harness/bananagrams-moves.ts';
import { openSocket, ProtocolState, SocketClient, startTable } from '../harness/clients.ts';
import { memoryMb, percentile, type Figure } from '../harness/figures.ts';
import { HostProcess } from '../harness/host-process.ts';
import type { Part } from './part.ts';

const SECONDS_EACH = 10;
const MOVE_EVERY_MS = 25;
const SLOWEST_MS = 100;

/** Times the moves at one table while a guest misbehaves without a break. Nothing here is random. */
export const soakGuests: Part = async ({ count = SECONDS_EACH }) => {
  const host = new HostProcess(['serve']);
  try {
    const { joinUrl } = (await host.start()).links;
    const bystanders = await bystanderTable(joinUrl);
    const eve = await SocketClient.join(joinUrl, 'Eve');
    const figures: Figure[] = [];

    for (const [name, abuse] of Object.entries({ behaves: () => wait(100), ...ABUSES })) {
      const until = performance.now() + count * 1000;
      const times: number[] = [];
      let isOver = false;
      const misbehave = async () => {
        while (performance.now() < until) await runAbuse(abuse, { joinUrl, table: bystanders.table }, eve);
      };
      const play = async () => {
        while (!isOver) times.push(await bystanders.move().finally(() => wait(MOVE_EVERY_MS)));
      };
      await Promise.all([misbehave().finally(() => (isOver = true)), play()]);
      figures.push({ name: `A guest ${name}`, value: percentile(times, 0.99), unit: 'ms', atMost: SLOWEST_MS });
    }
    assert.equal(host.stderr, '');
    return [
      ...figures,
      { name: "The host's memory at its peak", value: memoryMb(host.pid, 'peak'), unit: 'MB', atMost: 300 },
    ];
  } finally {
    await host.close();
  }
};

/** Ann and Ben, who play normally. `move` gives the milliseconds until it is acknowledged. */
export async function bystanderTable(joinUrl: string) {
  const clients = [await SocketClient.join(joinUrl, 'Ann'), await SocketClient.join(joinUrl, 'Ben')];
  const table = await startTable(clients, 'bananagrams', DEFAULT_OPTIONS);
  for (const client of clients) await client.until(() => bananagramsOn(client).phase === 'playing');
  let moves = 0;

  return {
    table,
    async move(): Promise<number> {
      const client = clients[++moves % clients.length]!;
      const { hand, grid } = bananagramsOn(client).layout!;
      const tiles = [{ tile: (grid[0] ?? hand[0]!).id, to: { row: 0, col: moves % 50 } }];
      const began = performance.now();
      await client.must(act(client, { type: 'move', tiles }));
      client.protocol.received.length = 0;
      return performance.now() - began;
    },
    leave: () => clients.forEach((client) => client.drop()),
  };
}

/** A host on loopback that the caller has started, and a table there at which others are playing. */
interface Target {
  readonly joinUrl: string;
  readonly table: TableId;
}

/** One round of abuse. It throws unless the host answers as it should. */
type Abuse = (target: Target, eve: SocketClient) => Promise<void>;

const HARD_QUESTIONS: Question[] = [
  { about: 'anagrams', letters: '???????????????' },
  { about: 'pattern', pattern: '*e*a*i*q?*z' },
  { about: 'two-letter-words' },
];

async function refusalsOf(eve: SocketClient, commands: readonly Command[]): Promise<unknown[]> {
  const replies = await Promise.all(commands.map((command) => eve.send(command)));
  return replies.map(({ refusal }) => refusal?.code);
}

async function closeReasonOf(socket: WebSocket): Promise<string> {
  socket.on('error', () => undefined);
  return String((await once(socket, 'close'))[1]);
}

function burst(socket: WebSocket, count: number, message: (index: number) => object): void {
  for (const index of range(count)) socket.send(JSON.stringify(message(index)));
}

/** Another tab of the same device. */
async function tabOf(eve: SocketClient, joinUrl: string): Promise<SocketClient> {
  const tab = new SocketClient(joinUrl);
  tab.protocol.keys = eve.protocol.keys;
  await tab.connect();
  return tab;
}

export const ABUSES: Readonly<Record<string, Abuse>> = {
  async "sends another seat's moves"({ table }, eve) {
    const codes = await refusalsOf(eve, [
      { type: 'act', table, seat: 0, command: { type: 'leave' } },
      { type: 'propose', table, seat: 1, command: { type: 'stop' } },
      { type: 'propose-word', table, seat: 0, word: 'zzz', forGood: true },
      { type: 'pause', table },
      { type: 'hand-to-computer', table, seat: 0, level: 'gentle' },
    ]);
    assert.deepEqual(codes, ['not-your-seat', 'not-your-seat', 'not-your-seat', 'not-seated', 'not-seated']);
    await eve.watch({ at: 'table', table, seat: 0 });
    assert.equal(bananagramsOn(eve).layout, null);
  },

  async "sends the owner's commands"({ table }, eve) {
    const commands: Command[] = [
      { type: 'delete-table', table },
      { type: 'close-house' },
      { type: 'remove-guest', device: 1 },
      { type: 'delete-person', person: 1 },
      { type: 'rule-on-word', language: 'english', word: 'the', ruling: 'banned' },
    ];
    assert.deepEqual(new Set(await refusalsOf(eve, commands)), new Set(['owner-only']));
  },

  async 'sends huge coordinates'(_, eve) {
    await startTable([eve], 'bananagrams', { ...DEFAULT_OPTIONS, way: 'cooperative', checking: 'live' });
    const at = (row: number, col: number, tile = 0) => act(eve, { type: 'move', tiles: [{ tile, to: { row, col } }] });
    const moves = [at(10_000, 0), at(0, 1 - 2 ** 53), at(1e300, 0), at(9999, 9999), at(-9999, -9999, 1)];
    const codes = await refusalsOf(eve, [...moves, act(eve, { type: 'leave' })]);
    assert.deepEqual(codes, ['off-the-table', 'off-the-table', 'bad-command', undefined, undefined, undefined]);
  },

  async 'sends a flood of commands'(_, { socket, protocol }) {
    const { seen } = protocol.outbox;
    const rename = (index: number) => ({ type: 'rename', name: `Eve ${index}` });
    burst(socket!, 5 * LIMITS.messageBurst, (index) => ({
      type: 'command',
      number: seen + index + 1,
      seen,
      command: rename(index),
    }));
    assert.equal(await closeReasonOf(socket!), 'too-fast');
  },

  async 'asks the hardest questions, from four tabs'({ joinUrl }, eve) {
    const tabs = await Promise.all(range(4).map(() => tabOf(eve, joinUrl)));
    const count = 45;
    for (const { socket } of tabs)
      burst(socket!, count, (number) => ({ type: 'ask', number, question: HARD_QUESTIONS[number % 3] }));
    for (const tab of tabs) {
      await tab.until(() => tab.protocol.received.filter(({ type }) => type === 'answer').length === count);
      tab.drop();
    }
  },

  async 'corrects the longest score sheet, a full outbox at a time'({ joinUrl }, eve) {
    const table = (await eve.must({ type: 'open-table', kind: 'scorekeeper' })).table!;
    await eve.must({ type: 'sit', table, name: 'Eve too' });
    await eve.must({ type: 'start', table });
    const entry = (points: number) => ({ entry: { kind: 'score', points }, anyway: true });
    const commands = [
      ...range(MAX_LINES).map((line) => ({ type: 'enter', line, ...entry(line) })),
      ...range(LIMITS.outbox).map((index) => ({
        type: 'edit',
        turn: MAX_LINES + index,
        line: 0,
        ...entry(index + 1),
      })),
      { type: 'end', turn: MAX_LINES + LIMITS.outbox, out: null, racks: [[], []], anyway: true },
    ];
    while (commands.length > 0) {
      const tab = await tabOf(eve, joinUrl);
      const batch = commands
        .splice(0, LIMITS.outbox)
        .map((command): Command => ({ type: 'act', table, seat: 0, command }));
      assert.deepEqual(new Set(await refusalsOf(tab, batch)), new Set([undefined]));
      tab.drop();
    }
  },

  async 'sends too long a message'(_, { socket }) {
    socket!.send('x'.repeat(4_000_000));
    assert.equal((await once(socket!, 'close'))[0], 1009);
  },

  async 'guesses the house code'({ joinUrl }) {
    const guess = async (): Promise<string> => {
      const socket = await openSocket(joinUrl, { localAddress: '127.0.0.2' });
      socket.send(JSON.stringify(new ProtocolState({ code: 'AAAAA' }, () => undefined).hello()));
      return closeReasonOf(socket);
    };
    const answers = await Promise.all(range(4 * LIMITS.codeTries).map(guess));
    assert.ok(answers.filter((answer) => answer !== 'too-many-tries').length <= LIMITS.codeTries, String(answers));
    await wait(100);
    (await SocketClient.join(joinUrl, 'Gran')).drop();
  },

  async 'opens 200 connections and says nothing'({ joinUrl }) {
    const { hostname, port } = new URL(joinUrl);
    const bare = range(100).map(() =>
      once(
        connect(Number(port), hostname)
          .on('error', () => undefined)
          .resume(),
        'close',
      ),
    );
    const reasons = await Promise.all(range(100).map(async () => closeReasonOf(await openSocket(joinUrl))));
    assert.deepEqual(new Set(reasons), new Set(['too-slow']));
    await Promise.all(bare);
  },
};

/** Each round has a connection of its own, so the rate limit starts afresh. */
export async function runAbuse(abuse: Abuse, target: Target, eve: SocketClient): Promise<void> {
  const tab = await tabOf(eve, target.joinUrl);
  await abuse(target, tab).finally(() => tab.drop());
}
