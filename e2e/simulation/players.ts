import { gameOf } from '../../electron/host/tables/table.ts';
import { range } from '../../shared/base/lists.ts';
import type { Kind } from '../../shared/games.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { Reply, TableId, TableView, View } from '../../shared/protocol/views.ts';
import { LANGUAGES } from '../../shared/words/alphabet.ts';
import type { ProtocolState } from '../harness/clients.ts';
import type { Rng } from '../harness/rng.ts';
import { DRIVERS } from './games/drivers.ts';
import { ensure } from './invariants.ts';

/** A client, whatever carries its messages. */
export interface PlayerClient {
  readonly name: string;
  readonly protocol: ProtocolState;
  readonly view: View | undefined;
}

/** A command's reply, once its client has it. */
export interface PendingReply {
  readonly reply: Reply | undefined;
}

/** What the simulated players need, so that they can play on a real host as well as a simulated one. */
export interface Environment {
  readonly rng: Rng;
  /** After so many rounds of waiting, a game or a command is stuck. */
  readonly mostRoundsWaiting: number;
  newClient(name?: string): PlayerClient;
  closeClient(client: PlayerClient): void;
  post(client: PlayerClient, command: Command): PendingReply;
  hasEnded(table: TableId): boolean;
  /** For the tally of what was reached. */
  note(reached: string): void;
  began(table: TableId): void;
  finished(table: TableId, witness: PlayerClient): void;
}

const KINDS: Kind[] = ['scrabble', 'scrabble', 'bananagrams', 'bananagrams', 'bananagrams', 'scorekeeper', 'companion'];
const ANY_WORDS = { language: 'english', name: '', hash: '' } as const;

/** Each `yield` lets one round pass. */
export type Script<Value = void> = Generator<void, Value>;

/** Some friends, who play one game after another. Everything that they do goes over their phones' links. */
export function* playGames(env: Environment, games: number): Script {
  const players: Player[] = [];
  for (let played = 0; played < games; played++) {
    const { kind, options, seats, levels, shared, list } = chooseGame(env);
    const people = seats.length - levels.length;
    const clients = shared ? 1 : people;
    while (players.length < clients) players.push(yield* arrive(env));
    for (const { client } of players.splice(clients)) yield* leave(env, client);

    const opener = players[0]!.client;
    const table = (yield* must(env, [[opener, { type: 'open-table', kind, options }]]))[0]!.table!;
    for (const { client } of players) client.protocol.watch({ at: 'table', table });
    const sitters = range(people - 1).map((index): ClientCommand => {
      const { client } = players[shared ? 0 : index + 1]!;
      return [client, { type: 'sit', table, name: shared ? `${client.name} ${index + 2}` : client.name }];
    });
    yield* must(env, sitters);
    const arrangements: Command[] = [
      ...levels.map((level): Command => ({ type: 'seat-computer', table, level })),
      ...seats.map((own, seat): Command => ({ type: 'set-seat-options', table, seat, options: own })),
      { type: 'set-words', table, list, houseWords: env.rng.chance(80) },
      { type: 'start', table },
    ];
    yield* must(
      env,
      arrangements.map((command) => [opener, command]),
    );
    yield* playOut(env, players, table, roundsToPlay(kind, env));
  }
  for (const { client } of players) yield* leave(env, client);
}

function chooseGame(env: Environment) {
  const { rng } = env;
  const kind = rng.oneOf(KINDS);
  const { config } = gameOf({ kind });
  for (;;) {
    const { options, seats } = DRIVERS[kind].choose(rng);
    if (!config.setup(options, seats, ANY_WORDS, rng.below).ok) continue;
    const computers = config.takesComputers(options) && rng.chance(12) ? rng.below(seats.length) : 0;
    const levels = range(computers).map(() => rng.oneOf(config.levels));
    const shared = config.sharesDevice(options) && rng.chance(config.openToAll ? 70 : 20);

    for (const choice of choicesIn([options, ...seats])) env.note(`${kind}: ${choice}`);
    for (const level of levels) env.note(`${kind}: computer ${level}`);
    env.note(`${kind}: ${seats.length} seats`);
    if (shared) env.note(`${kind}: one device`);
    // German has tiles and no list, which will do only beside a real table.
    const list = rng.chance(3) ? rng.oneOf(LANGUAGES.filter((one) => one !== 'german' || config.openToAll)) : undefined;
    if (list) env.note(`words: built-in ${list}`);
    return { kind, options, seats, levels, shared, list };
  }
}

function choicesIn(options: unknown, name = ''): string[] {
  if (typeof options !== 'object' || options === null) return [`${name} = ${options}`];
  return Object.entries(options).flatMap(([key, inner]) => choicesIn(inner, key));
}

/** The rounds after which the players try to end the game. Scrabble needs many to empty its bag. */
function roundsToPlay(kind: Kind, { rng }: Environment): number {
  return rng.chance(kind === 'scrabble' ? 16 : 4) ? 300 : rng.below(30);
}

function* playOut(env: Environment, players: Player[], id: TableId, roundLimit: number): Script {
  const { rng } = env;
  const isOver = () => env.hasEnded(id) && players.every(({ client }) => isIdle(client));
  env.began(id);

  for (let rounds = 0; !isOver() || (rounds < roundLimit && rng.chance(40)); rounds++) {
    ensure(
      rounds < roundLimit + env.mostRoundsWaiting,
      'end',
      () => `It is stuck: ${JSON.stringify(players[0]!.client.view?.table)}`,
    );
    // Only beside a real board can a finished game be taken up again.
    if (!env.hasEnded(id) || (rounds < roundLimit && rng.chance(50))) {
      for (const player of players) takeTurn(env, player, id, rounds >= roundLimit);
    }
    yield;
  }
  env.finished(id, rng.oneOf(players).client);
}

export function* arrive(env: Environment): Script<Player> {
  const client = env.newClient();
  yield* must(env, [[client, { type: 'rename', name: client.name }]]);
  return { client };
}

export function* leave(env: Environment, client: PlayerClient): Script {
  yield* until(env, () => isIdle(client));
  env.closeClient(client);
}

type ClientCommand = readonly [PlayerClient, Command];

export function* must(env: Environment, orders: readonly ClientCommand[]): Script<Reply[]> {
  const replies = orders.map(([client, command]) => env.post(client, command));
  yield* until(env, () => replies.every(({ reply }) => reply));
  return replies.map(({ reply }, index) => {
    ensure(!reply!.refusal, 'end', () => `${JSON.stringify(orders[index]![1])} was refused: ${reply!.refusal!.code}`);
    return reply!;
  });
}

export function* until(env: Environment, condition: () => boolean): Script {
  for (let rounds = 0; !condition(); rounds++) {
    ensure(rounds < env.mostRoundsWaiting, 'converge', () => 'A command was never answered.');
    yield;
  }
}

export function isIdle({ protocol }: PlayerClient): boolean {
  return protocol.outbox.waiting.length === 0;
}

const SOME_WORDS = ['AE', 'EA', 'cat', 'Été', 'churro', 'x', '4'];

/** A person, who may change phones. */
interface Player {
  client: PlayerClient;
  /** The seat that they last had, and will ask for again. */
  seat?: number | undefined;
}

/** Goes only by what the phone shows, which may be long out of date. */
function takeTurn(env: Environment, player: Player, id: TableId, isFinishing: boolean): void {
  const { rng } = env;
  const { client } = player;
  const { view, protocol } = client;
  const { length: unanswered } = protocol.outbox.waiting;
  if (unanswered > 0 && (isFinishing || unanswered > 20 || rng.chance(75))) return;
  if (protocol.watching.at !== 'table') return protocol.watch({ at: 'table', table: id });
  if (view?.table?.id !== id || !view.table.game) return;

  const { table } = view;
  const mine = seatsOf(view, table);
  player.seat = mine[0] ?? player.seat;
  if (!isFinishing && rng.chance(2)) return sideAction(env, player, table, mine);
  const required = requiredCommand(player, view, table, mine, isFinishing, rng);
  if (required) return void env.post(client, required);
  if (mine.length === 0) return;

  const waited = mine.filter((seat) => table.toAct.includes(seat));
  const seat = waited.includes(table.viewer!) ? table.viewer! : rng.oneOf(waited.length > 0 ? waited : mine);
  const { openToAll } = gameOf(table).config;
  if (seat !== table.viewer && !openToAll) return protocol.watch({ at: 'table', table: id, seat });

  const driver = DRIVERS[table.kind];
  const [word] =
    isFinishing || !rng.chance(table.kind === 'scrabble' ? 2 : 15) ? [] : (driver.doubtfulWords?.(table.game) ?? []);
  if (word) return void env.post(client, { type: 'propose-word', table: id, seat, word, forGood: rng.chance(30) });
  const action = isFinishing ? driver.finishingMove(table.game, seat) : driver.play(table.game, seat, rng);
  if (action) env.post(client, { type: action.proposed ? 'propose' : 'act', table: id, seat, command: action.command });
}

function seatsOf({ house }: View, { seats }: TableView): number[] {
  return range(seats.length).filter((seat) => seats[seat]!.device === house.you.id);
}

/** What the table needs of this person before play can go on. */
function requiredCommand(
  player: Player,
  { house }: View,
  { id: table, pause, vote, claimed, status }: TableView,
  mine: readonly number[],
  isFinishing: boolean,
  { chance }: Rng,
): Command | undefined {
  const [claim] = house.claims;
  if (claim)
    return { type: 'answer-claim', table: claim.table, device: claim.device, agree: isFinishing || chance(80) };
  if (mine.length === 0) {
    return claimed === null && status === 'playing' && chance(30)
      ? { type: 'claim', table, seat: player.seat! }
      : undefined;
  }
  if (pause && chance(40)) return { type: 'resume', table };
  const isAsked = vote?.declinedBy === null && vote.waitingFor.some((seat) => mine.includes(seat));
  return isAsked && chance(50) ? { type: 'vote', table, vote: vote.id, agree: chance(80) } : undefined;
}

/** The things that people do besides playing. */
function sideAction(env: Environment, player: Player, table: TableView, mine: readonly number[]): void {
  const { below, oneOf } = env.rng;
  const { client } = player;
  const { id, seats, levels } = table;
  const seat = below(seats.length);
  const people = new Set(seats.filter(({ computer }) => computer === null).map(({ device }) => device));
  const actions: Record<string, () => unknown> = {
    pause: () => env.post(client, { type: 'pause', table: id }),
    'propose a word': () =>
      env.post(client, { type: 'propose-word', table: id, seat, word: oneOf(SOME_WORDS), forGood: below(2) === 0 }),
    'look at the lobby': () => client.protocol.watch({ at: 'home' }),
    "ask to see another's seat": () => client.protocol.watch({ at: 'table', table: id, seat }),
    "move for another's seat": () => {
      const action = DRIVERS[table.kind].finishingMove(table.game, seat);
      if (action && !mine.includes(seat)) env.post(client, { type: 'act', table: id, seat, command: action.command });
    },
    'hand over to a computer': () => {
      if (mine.length !== 1 || levels.length === 0) return;
      env.post(client, { type: 'hand-to-computer', table: id, seat: mine[0]!, level: oneOf(levels) });
    },
    'change phones': () => {
      // Somebody must be left to confirm it.
      if (mine.length !== 1 || people.size < 2 || client.protocol.outbox.waiting.length > 0) return;
      env.closeClient(client);
      player.client = env.newClient(client.name);
      env.post(player.client, { type: 'rename', name: client.name });
    },
  };
  const [what, act] = oneOf(Object.entries(actions));
  env.note(`people: ${what}`);
  act();
}

/** The owner sits at no table. They confirm claims, and tidy the house while others are playing in it. */
export function actAsOwner(env: Environment, owner: PlayerClient): void {
  const { below, chance, oneOf } = env.rng;
  const { view, protocol } = owner;
  if (!view || protocol.outbox.waiting.length > 0) return;

  const [claim] = view.house.claims;
  if (claim && chance(20)) {
    env.post(owner, { type: 'answer-claim', table: claim.table, device: claim.device, agree: true });
  } else if (chance(1)) {
    protocol.watch(oneOf([{ at: 'home' }, { at: 'display' }, { at: 'judge' }, { at: 'table', table: 1 + below(12) }]));
  } else if (chance(2)) {
    const [person, into] = [1 + below(6), 1 + below(6)];
    const word = { type: 'rule-on-word', language: oneOf(LANGUAGES), word: oneOf(SOME_WORDS) } as const;
    const commands: Command[] = [
      { ...word, ruling: 'banned' },
      { ...word, ruling: oneOf(['added', null]) },
      { type: 'rename-person', person, name: `Somebody ${into}` },
      { type: 'merge-people', person, into },
      { type: 'delete-person', person },
    ];
    env.post(owner, oneOf(commands));
  }
}
