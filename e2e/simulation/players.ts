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

/** A page, whatever carries its messages. */
export interface PlayerClient {
  readonly name: string;
  readonly protocol: ProtocolState;
  readonly view: View | undefined;
}

/** A command's reply, once its page has it. */
export interface PendingReply {
  readonly reply: Reply | undefined;
}

/** All that the simulated people need of the world, so that they can visit a real host as well as a simulated one. */
export interface Environment {
  readonly luck: Rng;
  /** After so many rounds of waiting, a game or a command is stuck. */
  readonly mostRoundsWaiting: number;
  newClient(name?: string): PlayerClient;
  closeClient(phone: PlayerClient): void;
  post(phone: PlayerClient, command: Command): PendingReply;
  hasEnded(table: TableId): boolean;
  /** For the tally of what was reached. */
  note(reached: string): void;
  began(table: TableId): void;
  finished(table: TableId, witness: PlayerClient): void;
}

const KINDS: Kind[] = ['scrabble', 'scrabble', 'bananagrams', 'bananagrams', 'bananagrams', 'scorekeeper', 'companion'];
const ANY_WORDS = { language: 'english', name: '', hash: '' } as const;

/** Each `yield` gives the rest of the world a round. */
type Script<Value = void> = Generator<void, Value>;

/** Some friends, who play one game after another. Everything that they do goes over their phones' links. */
export function* playGames(venue: Environment, games: number): Script {
  const friends: Player[] = [];
  for (let played = 0; played < games; played++) {
    const { kind, options, seats, levels, shared, list } = chooseGame(venue);
    const people = seats.length - levels.length;
    const phones = shared ? 1 : people;
    while (friends.length < phones) friends.push(yield* arrive(venue));
    for (const { phone } of friends.splice(phones)) yield* leave(venue, phone);

    const host = friends[0]!.phone;
    const table = (yield* must(venue, [[host, { type: 'open-table', kind, options }]]))[0]!.table!;
    for (const { phone } of friends) phone.protocol.watch({ at: 'table', table });
    const sitters = range(people - 1).map((index): ClientCommand => {
      const { phone } = friends[shared ? 0 : index + 1]!;
      return [phone, { type: 'sit', table, name: shared ? `${phone.name} ${index + 2}` : phone.name }];
    });
    yield* must(venue, sitters);
    const arrangements: Command[] = [
      ...levels.map((level): Command => ({ type: 'seat-computer', table, level })),
      ...seats.map((own, seat): Command => ({ type: 'set-seat-options', table, seat, options: own })),
      { type: 'set-words', table, list, houseWords: venue.luck.chance(80) },
      { type: 'start', table },
    ];
    yield* must(
      venue,
      arrangements.map((command) => [host, command]),
    );
    yield* playOut(venue, friends, table, roundsToPlay(kind, venue));
  }
  for (const { phone } of friends) yield* leave(venue, phone);
}

function chooseGame(venue: Environment) {
  const { luck } = venue;
  const kind = luck.oneOf(KINDS);
  const { config: box } = gameOf({ kind });
  for (;;) {
    const { options, seats } = DRIVERS[kind].choose(luck);
    if (!box.setup(options, seats, ANY_WORDS, luck.below).ok) continue;
    const computers = box.takesComputers(options) && luck.chance(12) ? luck.below(seats.length) : 0;
    const levels = range(computers).map(() => luck.oneOf(box.levels));
    const shared = box.sharesDevice(options) && luck.chance(box.openToAll ? 70 : 20);

    for (const choice of choicesIn([options, ...seats])) venue.note(`${kind}: ${choice}`);
    for (const level of levels) venue.note(`${kind}: computer ${level}`);
    venue.note(`${kind}: ${seats.length} seats`);
    if (shared) venue.note(`${kind}: one device`);
    // German has tiles and no list, which will do only beside a real table.
    const list = luck.chance(3) ? luck.oneOf(LANGUAGES.filter((one) => one !== 'german' || box.openToAll)) : undefined;
    if (list) venue.note(`words: built-in ${list}`);
    return { kind, options, seats, levels, shared, list };
  }
}

function choicesIn(options: unknown, name = ''): string[] {
  if (typeof options !== 'object' || options === null) return [`${name} = ${options}`];
  return Object.entries(options).flatMap(([key, inner]) => choicesIn(inner, key));
}

/** The rounds after which the players have had enough, and wind the game up. Scrabble needs many to empty its bag. */
function roundsToPlay(kind: Kind, { luck }: Environment): number {
  return luck.chance(kind === 'scrabble' ? 16 : 4) ? 300 : luck.below(30);
}

function* playOut(venue: Environment, players: Player[], id: TableId, patience: number): Script {
  const { luck } = venue;
  const isOver = () => venue.hasEnded(id) && players.every(({ phone }) => isIdle(phone));
  venue.began(id);

  for (let rounds = 0; !isOver() || (rounds < patience && luck.chance(40)); rounds++) {
    ensure(
      rounds < patience + venue.mostRoundsWaiting,
      'end',
      () => `It is stuck: ${JSON.stringify(players[0]!.phone.view?.table)}`,
    );
    // Only beside a real board can a finished game be taken up again.
    if (!venue.hasEnded(id) || (rounds < patience && luck.chance(50))) {
      for (const player of players) takeTurn(venue, player, id, rounds >= patience);
    }
    yield;
  }
  venue.finished(id, luck.oneOf(players).phone);
}

function* arrive(venue: Environment): Script<Player> {
  const phone = venue.newClient();
  yield* must(venue, [[phone, { type: 'rename', name: phone.name }]]);
  return { phone };
}

function* leave(venue: Environment, phone: PlayerClient): Script {
  yield* until(venue, () => isIdle(phone));
  venue.closeClient(phone);
}

type ClientCommand = readonly [PlayerClient, Command];

function* must(venue: Environment, orders: readonly ClientCommand[]): Script<Reply[]> {
  const replies = orders.map(([phone, command]) => venue.post(phone, command));
  yield* until(venue, () => replies.every(({ reply: heard }) => heard));
  return replies.map(({ reply: heard }, index) => {
    ensure(!heard!.refusal, 'end', () => `${JSON.stringify(orders[index]![1])} was refused: ${heard!.refusal!.code}`);
    return heard!;
  });
}

function* until(venue: Environment, isSo: () => boolean): Script {
  for (let rounds = 0; !isSo(); rounds++) {
    ensure(rounds < venue.mostRoundsWaiting, 'converge', () => 'A command was never answered.');
    yield;
  }
}

function isIdle({ protocol: client }: PlayerClient): boolean {
  return client.outbox.waiting.length === 0;
}

export const SOME_WORDS = ['AE', 'EA', 'cat', 'Été', 'churro', 'x', '4'];

/** A person, who may change phones. */
export interface Player {
  phone: PlayerClient;
  /** The seat that they last had, and will ask for again. */
  seat?: number | undefined;
}

/** Goes only by what the phone shows, which may be long out of date. */
export function takeTurn(venue: Environment, player: Player, id: TableId, isTired: boolean): void {
  const { luck } = venue;
  const { phone } = player;
  const { view, protocol: client } = phone;
  const { length: unanswered } = client.outbox.waiting;
  if (unanswered > 0 && (isTired || unanswered > 20 || luck.chance(75))) return;
  if (client.watching.at !== 'table') return client.watch({ at: 'table', table: id });
  if (view?.table?.id !== id || !view.table.game) return;

  const { table } = view;
  const mine = seatsOf(view, table);
  player.seat = mine[0] ?? player.seat;
  if (!isTired && luck.chance(2)) return sideAction(venue, player, table, mine);
  const chore = requiredCommand(player, view, table, mine, isTired, luck);
  if (chore) return void venue.post(phone, chore);
  if (mine.length === 0) return;

  const waited = mine.filter((seat) => table.toAct.includes(seat));
  const seat = waited.includes(table.viewer!) ? table.viewer! : luck.oneOf(waited.length > 0 ? waited : mine);
  const { openToAll } = gameOf(table).config;
  if (seat !== table.viewer && !openToAll) return client.watch({ at: 'table', table: id, seat });

  const pastime = DRIVERS[table.kind];
  const [word] =
    isTired || !luck.chance(table.kind === 'scrabble' ? 2 : 15) ? [] : (pastime.doubtfulWords?.(table.game) ?? []);
  if (word) return void venue.post(phone, { type: 'propose-word', table: id, seat, word, forGood: luck.chance(30) });
  const deed = isTired ? pastime.finishingMove(table.game, seat) : pastime.play(table.game, seat, luck);
  if (deed) venue.post(phone, { type: deed.proposed ? 'propose' : 'act', table: id, seat, command: deed.command });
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
  isTired: boolean,
  { chance }: Rng,
): Command | undefined {
  const [claim] = house.claims;
  if (claim) return { type: 'answer-claim', table: claim.table, device: claim.device, agree: isTired || chance(80) };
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
function sideAction(venue: Environment, player: Player, table: TableView, mine: readonly number[]): void {
  const { below, oneOf } = venue.luck;
  const { phone } = player;
  const { id, seats, levels } = table;
  const seat = below(seats.length);
  const people = new Set(seats.filter(({ computer }) => computer === null).map(({ device }) => device));
  const strays: Record<string, () => unknown> = {
    pause: () => venue.post(phone, { type: 'pause', table: id }),
    'propose a word': () =>
      venue.post(phone, { type: 'propose-word', table: id, seat, word: oneOf(SOME_WORDS), forGood: below(2) === 0 }),
    'look at the lobby': () => phone.protocol.watch({ at: 'home' }),
    "ask to see another's seat": () => phone.protocol.watch({ at: 'table', table: id, seat }),
    "move for another's seat": () => {
      const deed = DRIVERS[table.kind].finishingMove(table.game, seat);
      if (deed && !mine.includes(seat)) venue.post(phone, { type: 'act', table: id, seat, command: deed.command });
    },
    'hand over to a computer': () => {
      if (mine.length !== 1 || levels.length === 0) return;
      venue.post(phone, { type: 'hand-to-computer', table: id, seat: mine[0]!, level: oneOf(levels) });
    },
    'change phones': () => {
      // Somebody must be left to confirm it.
      if (mine.length !== 1 || people.size < 2 || phone.protocol.outbox.waiting.length > 0) return;
      venue.closeClient(phone);
      player.phone = venue.newClient(phone.name);
      venue.post(player.phone, { type: 'rename', name: phone.name });
    },
  };
  const [what, act] = oneOf(Object.entries(strays));
  venue.note(`people: ${what}`);
  act();
}

/** The owner sits at no table. They confirm claims, and tidy the house while others are playing in it. */
export function actAsOwner(venue: Environment, owner: PlayerClient): void {
  const { below, chance, oneOf } = venue.luck;
  const { view, protocol: client } = owner;
  if (!view || client.outbox.waiting.length > 0) return;

  const [claim] = view.house.claims;
  if (claim && chance(20)) {
    venue.post(owner, { type: 'answer-claim', table: claim.table, device: claim.device, agree: true });
  } else if (chance(1)) {
    client.watch(oneOf([{ at: 'home' }, { at: 'display' }, { at: 'judge' }, { at: 'table', table: 1 + below(12) }]));
  } else if (chance(2)) {
    const [person, into] = [1 + below(6), 1 + below(6)];
    const word = { type: 'rule-on-word', language: oneOf(LANGUAGES), word: oneOf(SOME_WORDS) } as const;
    const chores: Command[] = [
      { ...word, ruling: 'banned' },
      { ...word, ruling: oneOf(['added', null]) },
      { type: 'rename-person', person, name: `Somebody ${into}` },
      { type: 'merge-people', person, into },
      { type: 'delete-person', person },
    ];
    venue.post(owner, oneOf(chores));
  }
}
