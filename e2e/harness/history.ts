import { setImmediate } from 'node:timers/promises';
import { Store } from '../../electron/host/store/store.ts';
import { loadTable, writeOf } from '../../electron/host/tables/table.ts';
import { builtInList, usageOf } from '../../electron/host/words/lists.ts';
import { COUNTDOWN_MS } from '../../shared/bananagrams/constants.ts';
import { DEFAULT_OPTIONS } from '../../shared/bananagrams/setup.ts';
import { itemAt } from '../../shared/base/lists.ts';
import { seededRandom } from '../../shared/base/random.ts';
import { BOTS } from '../../shared/bots/bots.ts';
import type { PlanStep } from '../../shared/bots/common/bot.ts';
import type { Kind } from '../../shared/games.ts';
import type { HistoryAnswers, HistoryQuestion } from '../../shared/protocol/history.ts';
import type { TableId } from '../../shared/protocol/views.ts';
import { PRESETS } from '../../shared/scrabble/setup.ts';
import { tilesOf } from '../../shared/scrabble/testing/table.ts';
import { lexiconOf } from '../../shared/words/lexicon.ts';
import type { DirectClient } from './clients.ts';
import { classic } from './scrabble-moves.ts';
import { TestHouse } from './test-house.ts';

export const ENGLISH = builtInList('english');
const LEXICON = lexiconOf(ENGLISH, usageOf('english'));

/** People who fill a house's history, by playing there. Olga owns it. */
export class HistoryBuilder {
  readonly home: TestHouse;
  readonly owner: DirectClient;
  readonly #clients = new Map<string, DirectClient>();
  readonly #random = seededRandom(1);

  constructor(home: TestHouse) {
    this.home = home;
    // Whole games are thousands of commits, and no test of history pulls the plug.
    home.database.exec('PRAGMA synchronous = OFF');
    this.owner = home.owner();
  }

  client(name: string): DirectClient {
    if (!this.#clients.has(name)) this.#clients.set(name, this.home.guest(name));
    return this.#clients.get(name)!;
  }

  person(name: string): number {
    return this.home.store.people().find((person) => person.name === name)!.id;
  }

  /** A minute after whatever came before. A computer of each level sits after the people. */
  start(kind: Kind, names: readonly string[], options?: unknown, levels: readonly string[] = []): TableId {
    this.later(1 / 60);
    const pages = names.map((name) => this.client(name));
    const table = this.home.openTable(pages, options, kind);
    for (const level of levels) pages[0]!.must({ type: 'seat-computer', table, level });
    pages[0]!.must({ type: 'start', table });
    if (kind === 'bananagrams') this.home.wait(COUNTDOWN_MS / 1000);
    return table;
  }

  later(hours: number): void {
    this.home.time.wall += Math.round(hours * 3_600_000);
    this.home.wait(0.25);
  }

  /** A command from a person's seat, for the turn or step that their client shows. */
  act(name: string, command: object): void {
    const { id, viewer, game } = this.client(name).table;
    const { turn, step } = game as { turn?: unknown; step?: unknown };
    this.client(name).must({ type: 'act', table: id, seat: viewer ?? 0, command: { turn, step, ...command } });
  }

  /** Each person makes the moves that a computer of their level would, at its pace, until the end or for so many. */
  playOn(levels: Readonly<Record<string, string>>, moves = Infinity): void {
    const seats = Object.entries(levels).map(([name, level]) => ({
      client: this.client(name),
      level,
      steps: [] as PlanStep[],
      since: 0,
    }));
    for (let now = 0; moves > 0 && seats[0]!.client.table.status === 'playing'; now += 1000) {
      if (now > 3 * 3_600_000) throw new Error('The game does not end');
      for (const seat of seats) {
        const { id, kind, viewer, game } = seat.client.table;
        const situation = { view: game, seat: viewer!, level: seat.level, people: [] };
        if (seat.steps.length === 0 && BOTS[kind].nextTask(situation)) {
          seat.steps = [...BOTS[kind].plan(situation, { lexicon: LEXICON, random: this.#random, elapsed: () => 0 })];
          seat.since = now;
        }
        if (!seat.steps[0] || now < seat.since + seat.steps[0].afterMs || moves === 0) continue;
        const { command } = seat.steps.shift()!;
        seat.since = now;
        if (command === null) continue;
        if (seat.client.refusalOf({ type: 'act', table: id, seat: viewer!, command })) seat.steps = [];
        else moves--;
      }
      this.home.wait(1);
    }
  }

  /** A game on a real board. Each turn is a score, or a play such as `8G JOG`. It ends with no tiles left over. */
  keepScore(names: readonly string[], turns: readonly (number | string)[]): TableId {
    const table = this.start('scorekeeper', names, classic());
    turns.forEach((turn, line) => {
      const entry = typeof turn === 'number' ? { kind: 'score', points: turn } : { kind: 'play', tiles: tilesOf(turn) };
      this.act(names[0]!, { type: 'enter', line, entry, anyway: true });
    });
    this.act(names[0]!, { type: 'end', out: null, racks: names.map(() => []), anyway: true });
    return table;
  }

  /** An evening with real tiles, in which these seats win a round each. */
  playCompanion(names: readonly string[], winners: readonly number[]): TableId {
    const table = this.start('companion', names);
    for (const seat of winners) {
      this.act(names[0]!, { type: 'count-down' });
      this.home.wait(COUNTDOWN_MS / 1000 + 5);
      for (const move of [{ type: 'bananas' }, { type: 'name-callers', seats: [seat] }, { type: 'pass' }]) {
        this.act(names[0]!, move);
      }
    }
    this.act(names[0]!, { type: 'finish' });
    return table;
  }

  ask<Question extends HistoryQuestion>(question: Question): Promise<HistoryAnswers[Question['about']]> {
    return ask(this.owner, question);
  }
}

/** Throws the code of a refusal. */
async function ask<Question extends HistoryQuestion>(client: DirectClient, question: Question) {
  client.sendRaw({ type: 'ask', number: 1, question });
  await setImmediate();
  const { answer } = client.protocol.received.findLast((message) => message.type === 'answer')!;
  if (!answer.ok) throw new Error(answer.refusal.code);
  return JSON.parse(JSON.stringify(answer.value)) as HistoryAnswers[Question['about']];
}

/** Every page of history that a house has. */
export async function wholeHistory(client: DirectClient) {
  const pages = [await ask(client, { about: 'games' })];
  for (let before; (before = pages.at(-1)!.older);) pages.push(await ask(client, { about: 'games', before }));
  const games = pages.flatMap((listed) => listed.games);
  const players = await ask(client, { about: 'players' });
  const [replays, statistics] = [[], []] as [HistoryAnswers['replay'][], HistoryAnswers['statistics'][]];
  for (const { id } of games) replays.push(await ask(client, { about: 'replay', table: id }));
  for (const { person } of players) statistics.push(await ask(client, { about: 'statistics', person }));
  return { pages, games, players, replays, statistics, fame: await ask(client, { about: 'hall-of-fame' }) };
}

const FAMILY = { ...PRESETS.family, starter: null };
const HOURS_APART = 31;

/** Seven finished games: each kind, with different players. */
export function playEveryKind(builder: HistoryBuilder): void {
  const digital = [
    ['scrabble', { Ann: 'keen', Bo: 'casual' }, FAMILY],
    ['bananagrams', { Ann: 'lightning', Bo: 'quick', Zoë: 'quick' }, { ...DEFAULT_OPTIONS, way: 'no-peeling' }],
    ['scrabble', { Zoë: 'casual' }, FAMILY],
    ['bananagrams', { Ann: 'quick' }, { ...DEFAULT_OPTIONS, way: 'solitaire', bunchSize: 36 }],
    ['scrabble', { Zoë: 'keen', Ann: 'keen', Bo: 'casual' }, FAMILY],
  ] as const;
  for (const [kind, levels, options] of digital) {
    builder.later(HOURS_APART);
    builder.start(kind, Object.keys(levels), options);
    builder.playOn(levels);
  }
  builder.keepScore(['Bo', 'Ann'], ['8G JOG', '8J S', 31, 24, 40, 17]);
  builder.playCompanion(['Ann', 'Bo', 'Zoë'], [2, 0, 2]);
}

/** Plays games in a data folder, and closes the house. */
export function buildHistory(folder: string, play: (builder: HistoryBuilder) => void): void {
  const home = new TestHouse(folder, { words: ENGLISH });
  try {
    play(new HistoryBuilder(home));
  } finally {
    home.close();
  }
}

/** Makes a closed house's games up to a number, with copies of its finished ones, each an hour older than the last. */
export function fillWithCopies(folder: string, games: number): void {
  const store = new Store(folder);
  try {
    const originals = store.history.after(0, games).map((id) => store.table(id)!);
    const tables = originals.map(({ record, events }) => ({ ...loadTable(record, events), unsaved: events }));
    const earliest = Math.min(...tables.map(({ playedAt }) => playedAt));
    for (let count = store.tableCount(); count < games; count = store.tableCount()) {
      const first = store.lastId('tables') + 1;
      const copies = Array.from({ length: Math.min(500, games - count) }, (_, index) => first + index).map((id) =>
        writeOf({ ...itemAt(tables, id % tables.length), id, playedAt: earliest - id * 3_600_000 }),
      );
      store.commit({ tables: copies });
    }
  } finally {
    store.close();
  }
}
