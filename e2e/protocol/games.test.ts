import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { HostProcess } from '../harness/host-process.ts';
import { Client, type Command, type Table } from './client.ts';

interface Scrabble {
  turn: number;
  rack: string[];
  scores: number[];
  setup: { tileSet: { letters: { face: string; value: number }[] } };
}

interface Bananagrams {
  phase: string;
  peels: number;
  nextCall: 'peel' | 'bananas' | null;
  layout: { hand: { id: number }[]; grid: unknown[] };
  result: { ending: string } | null;
}

interface Scorekeeper {
  turn: number;
  turns: unknown[];
}

interface Companion {
  step: number;
  stage: { name: string };
}

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const host = new HostProcess(['serve']);
let owner: Client;
let guest: Client;
let everyPair: string;

/** When any two letters make a word, every deal can be played, so no test depends on the draw. */
async function uploadEveryPair(): Promise<string> {
  const response = await fetch(new URL('/word-lists?name=pairs.txt&language=english', host.links.url), {
    method: 'POST',
    headers: { Authorization: `Bearer ${owner.token}` },
    body: ALPHABET.flatMap((first) => ALPHABET.map((second) => first + second)).join('\n'),
  });
  expect(response.status).toBe(201);
  const { list } = (await response.json()) as { list: { hash: string } };
  return list.hash;
}

class Player<Game> {
  constructor(
    readonly client: Client,
    readonly table: number,
    readonly seat: number,
  ) {}

  command(command: Command) {
    return this.client.command({ ...command, table: this.table });
  }

  act(command: Command) {
    return this.command({ type: 'act', seat: this.seat, command });
  }

  async tableWhere(condition: (table: Table) => boolean = () => true): Promise<Table> {
    const { table } = await this.client.viewWhere(({ table }) => table?.id === this.table && condition(table));
    return table!;
  }

  async game(condition: (game: Game) => boolean = () => true): Promise<Game> {
    const table = await this.tableWhere(({ game }) => game !== null && condition(game as Game));
    return table.game as Game;
  }

  async standings() {
    const table = await this.tableWhere(({ status }) => status === 'ended');
    return [...table.standings!].sort((a, b) => a.seat - b.seat);
  }
}

async function startGame<Game>(kind: string, options: object = {}, seatOptions?: object) {
  const { table } = await owner.command({ type: 'open-table', kind });
  const players = [owner, guest].map((client, seat) => new Player<Game>(client, table!, seat));
  const [ann, ben] = players;
  for (const { client } of players) client.watch(table!);
  await ben.command({ type: 'sit', name: 'Ben' });
  const { options: defaults } = await ann.tableWhere();
  await ann.command({ type: 'set-options', options: { ...defaults, ...options } });
  await ann.command({ type: 'set-words', list: everyPair });
  if (seatOptions) {
    for (const { seat } of players) await ann.command({ type: 'set-seat-options', seat, options: seatOptions });
  }
  await ann.command({ type: 'start' });
  return players;
}

/** Each tile touches only the one before it and the one after, so every word has two letters. */
async function layHandAsStaircase(player: Player<Bananagrams>) {
  const { hand, grid } = (await player.game()).layout;
  const stair = (index: number) => ({ row: Math.floor(index / 2), col: Math.ceil(index / 2) });
  const tiles = hand.map(({ id }, index) => ({ tile: id, to: stair(grid.length + index) }));
  await player.act({ type: 'move', tiles });
}

beforeAll(async () => {
  await host.start();
  [owner, guest] = await Promise.all([Client.join(host.links.ownerUrl), Client.join(host.links.joinUrl)]);
  await owner.command({ type: 'rename', name: 'Ann' });
  await guest.command({ type: 'rename', name: 'Ben' });
  everyPair = await uploadEveryPair();
}, 60_000);

afterAll(async () => {
  owner?.close();
  guest?.close();
  await host.close();
}, 60_000);

describe('a client written from the protocol page', () => {
  test('plays Scrabble', async () => {
    const seatOptions = { checkWords: true, timer: null, lookUps: true, hints: null };
    const [ann, ben] = await startGame<Scrabble>('scrabble', { starter: 0 }, seatOptions);
    const { turn, rack, setup } = await ann.game();
    const valueOf = (faces: string[]) =>
      faces.reduce((sum, face) => sum + (setup.tileSet.letters.find((tile) => tile.face === face)?.value ?? 0), 0);

    const word = rack.filter((face) => face !== '?').slice(0, 2);
    expect(await owner.ask({ about: 'word', word: word.join(''), list: everyPair })).toMatchObject({ good: true });
    const tiles = word.map((face, index) => ({ row: 7, col: 7 + index, face, blank: false }));
    await ann.act({ type: 'play', turn, tiles });
    const afterPlay = await ann.game();
    const points = 2 * valueOf(word);
    expect(afterPlay.scores).toEqual([points, 0]);
    const bensRack = (await ben.game()).rack;

    let lastTurn = turn;
    for (const player of [ben, ann, ben, ann]) {
      lastTurn = (await player.game((game) => game.turn > lastTurn)).turn;
      await player.act({ type: 'pass', turn: lastTurn });
    }

    const scores = [points - valueOf(afterPlay.rack), 0 - valueOf(bensRack)];
    const standings = await ben.standings();
    expect(standings.map(({ score }) => score)).toEqual(scores);
    expect(standings[scores.indexOf(Math.max(...scores))].rank).toBe(1);
  });

  test('plays Bananagrams', async () => {
    // Of the 144 tiles, 71 each leave two in the bunch: enough for exactly one peel.
    const seatOptions = { tiles: 71, shortestWord: null, peelForMe: null, hints: null };
    const [ann, ben] = await startGame<Bananagrams>('bananagrams', { way: 'classic' }, seatOptions);
    for (const player of [ann, ben]) {
      await player.game(({ phase }) => phase === 'playing');
      await layHandAsStaircase(player);
    }

    const { nextCall, peels } = await ann.game();
    expect(nextCall).toBe('peel');
    await ann.act({ type: 'peel', peels });
    await ben.game((game) => game.nextCall === 'bananas');
    await layHandAsStaircase(ben);
    await ben.act({ type: 'bananas' });

    expect(await ann.standings()).toMatchObject([{ rank: 2 }, { rank: 1 }]);
    expect((await ann.game()).result?.ending).toBe('bananas');
  });

  test('keeps the score of a game on a real board', async () => {
    const [ann, ben] = await startGame<Scorekeeper>('scorekeeper', { starter: 0 });
    await ann.act({ type: 'enter', line: 0, entry: { kind: 'score', points: 24 } });
    await ben.act({ type: 'enter', line: 1, entry: { kind: 'score', points: 30 } });
    await ann.act({ type: 'enter', line: 2, entry: { kind: 'score', points: 12 } });
    const { turn } = await ann.game();
    await ann.act({ type: 'end', turn, out: 0, racks: [[], ['Q', 'I']] });

    expect(await ben.standings()).toEqual([
      { seat: 0, rank: 1, score: 24 + 12 + 11 },
      { seat: 1, rank: 2, score: 30 - 11 },
    ]);
  });

  test('referees a race with real tiles as the companion', async () => {
    const [ann, ben] = await startGame<Companion>('companion');
    const actAt = async (stage: string, player: Player<Companion>, command: Command) => {
      const { step } = await player.game((game) => game.stage.name === stage);
      await player.act({ ...command, step });
    };

    await actAt('ready', ann, { type: 'count-down' });
    await actAt('playing', ben, { type: 'bananas' });
    await actAt('called', ben, { type: 'name-callers', seats: [ben.seat] });
    await actAt('inspection', ann, { type: 'judge', line: 'ox xi' });
    await actAt('inspection', ann, { type: 'pass' });
    await actAt('ready', ann, { type: 'finish' });

    expect(await ben.standings()).toEqual([
      { seat: 0, rank: 2, score: 0 },
      { seat: 1, rank: 1, score: 1 },
    ]);
  });

  test('resends a command whose reply was lost, and it runs once', async () => {
    const { table } = await owner.command({ type: 'open-table', kind: 'scrabble' });
    owner.watch(table!);

    // `sit` adds a seat each time that it runs, so a second run would show.
    guest.stopListening();
    const sitting = guest.command({ type: 'sit', table, name: 'Ben' });
    await owner.viewWhere((view) => view.table?.id === table && view.table?.seats.length === 2);
    await guest.reconnect();
    await sitting;
    await guest.command({ type: 'sit', table, name: 'Cat' });

    const view = await owner.viewWhere((view) => view.table?.seats.at(-1)?.name === 'Cat');
    expect(view.table?.seats.map(({ name }) => name)).toEqual(['Ann', 'Ben', 'Cat']);
  });
});
