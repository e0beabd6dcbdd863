import { range } from '../../../../shared/base/lists.ts';
import type { Kind } from '../../../../shared/games.ts';
import type { Command } from '../../../../shared/protocol/commands.ts';
import type { Reply, TableId } from '../../../../shared/protocol/views.ts';
import { LANGUAGES } from '../../../../shared/words/alphabet.ts';
import { gameOf } from '../../tables/table.ts';
import { DRIVERS } from './games/pastimes.ts';
import { takeTurn, type Player } from './player.ts';
import { ensure } from './promises.ts';
import type { Environment, PlayerClient } from './venue.ts';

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
