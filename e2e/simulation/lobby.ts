import { GAMES, type Kind } from '../../shared/games.ts';
import { AVATARS } from '../../shared/protocol/avatars.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import { SEAT_COLOURS } from '../../shared/protocol/limits.ts';
import type { TableView, View } from '../../shared/protocol/views.ts';
import type { Rng } from '../harness/rng.ts';
import { DRIVERS } from './games/drivers.ts';
import { arrive, isIdle, leave, must, until, type Environment, type PlayerClient, type Script } from './players.ts';

const ROUNDS = 50;
const ROUNDS_TO_HEAR = 4;
const GUESTS = 3;
const KINDS = Object.keys(GAMES) as Kind[];

export interface LobbyEnvironment extends Environment {
  /** Once the disk has room, a game record and a word list come into the house. */
  importSoon(owner: PlayerClient): void;
  checkAgainstFreshClient(client: PlayerClient): void;
}

/** Guests open, arrange and leave tables while the owner tidies the house. Then one is removed, and the house is closed. */
export function* useLobby(env: LobbyEnvironment, owner: PlayerClient): Script {
  const guests: PlayerClient[] = [];
  while (guests.length < GUESTS) guests.push((yield* arrive(env)).client);
  const everyone = [...guests, owner];
  owner.protocol.watch({ at: 'home' });
  env.importSoon(owner);

  for (let round = 0; round < ROUNDS; round++) {
    env.checkAgainstFreshClient(env.rng.oneOf(everyone));
    for (const client of everyone) if (client.view && isIdle(client)) wander(env, client, client.view, guests);
    yield;
  }
  yield* until(env, () => everyone.every(isIdle));

  yield* removeDuringPlay(env, owner, guests[0]!, guests.pop()!);
  for (const guest of guests) yield* leave(env, guest);
  yield* must(env, [[owner, { type: 'close-house' }]]);
  yield* must(env, [[owner, { type: 'invite' }]]);
}

function wander(env: Environment, client: PlayerClient, view: View, guests: readonly PlayerClient[]): void {
  const { rng } = env;
  const { house, lobby, table } = view;
  const post = (command: Command): void => void env.post(client, command);
  const [offer] = house.offers ?? [];
  if (table?.game) env.began(table.id);

  if (house.you.owner) return rng.chance(30) ? post(rng.oneOf(ownerCommands(view, rng))) : undefined;
  if (offer && rng.chance(50)) return post({ type: 'answer-offer', table: offer.table.id, agree: rng.chance(70) });
  if (table?.status === 'gathering' && rng.chance(85)) {
    return post(rng.oneOf(setUpCommands(table, rng.oneOf(guests).view!.house.you.id, rng)));
  }
  const waiting = lobby?.tables.filter(({ status }) => status === 'gathering') ?? [];
  const theirs = lobby?.tables.find(({ seats }) => seats.some(({ device }) => device === house.you.id));
  const wanted = waiting.length > 0 && rng.chance(30) ? rng.oneOf(waiting) : theirs;
  if (wanted && !table && rng.chance(70)) return client.protocol.watch({ at: 'table', table: wanted.id });
  client.protocol.watch({ at: 'home' });
  if (!table) post(rng.oneOf(homeCommands(client.name, rng)));
}

function homeCommands(name: string, { below, chance, oneOf }: Rng): Command[] {
  const level = oneOf(GAMES.scrabble.config.levels);
  return [
    { type: 'set-look', name, avatar: oneOf(AVATARS), colour: below(SEAT_COLOURS), largeLetters: chance(50) },
    { type: 'rename', name: `${name}${oneOf(['', '!'])}`, everywhere: chance(50) },
    { type: 'open-table', kind: oneOf(KINDS), usual: chance(50) },
    { type: 'open-table', kind: 'scrabble', usual: true, computer: level },
    { type: 'play-again' },
    { type: 'play-rated', level },
  ];
}

function setUpCommands({ id: table, kind, seats, levels }: TableView, device: number, rng: Rng): Command[] {
  const { below, chance, oneOf } = rng;
  const seat = below(seats.length);
  const level = levels.length > 0 ? oneOf(levels) : 'none';
  return [
    { type: 'sit', table, name: `Visitor ${below(3)}` },
    { type: 'seat-computer', table, level, character: chance(50) },
    { type: 'set-level', table, seat: seats.length - 1, level, character: chance(50) },
    { type: 'stand', table, seat },
    { type: 'name-seat', table, seat, name: `Visitor ${below(3)}` },
    { type: 'colour-seat', table, seat, colour: below(SEAT_COLOURS) },
    { type: 'set-game', table, kind: oneOf(KINDS), usual: chance(50) },
    { type: 'set-options', table, options: DRIVERS[kind].choose(rng).options },
    { type: 'offer-seat', table, device },
    { type: 'withdraw-offer', table, device },
    { type: 'start', table },
  ];
}

function ownerCommands({ lobby }: View, { below, oneOf }: Rng): Command[] {
  const list = lobby?.lists.find(({ imported }) => imported)?.id ?? 'none';
  const somebody = () => (lobby?.household.length ? oneOf(lobby.household).id : 1);
  const person = somebody();
  return [
    { type: 'look-around' },
    { type: 'new-code' },
    { type: 'rename-house', name: `Attic ${below(3)}` },
    { type: 'add-person', name: `Visitor ${below(3)}` },
    { type: 'colour-person', person, colour: below(SEAT_COLOURS) },
    { type: 'rename-person', person, name: `Somebody ${below(9)}` },
    { type: 'merge-people', person, into: somebody() },
    { type: 'delete-person', person },
    { type: 'set-usual-list', list },
    { type: 'delete-list', list },
    { type: 'delete-table', table: lobby?.tables.length ? oneOf(lobby.tables).id : 1 },
  ];
}

/** The player who stays must be able to finish the game, and to ask for another. */
function* removeDuringPlay(env: Environment, owner: PlayerClient, stays: PlayerClient, goes: PlayerClient): Script {
  const table = (yield* must(env, [[stays, { type: 'open-table', kind: 'scrabble' }]]))[0]!.table!;
  yield* must(env, [[goes, { type: 'sit', table, name: goes.name }]]);
  yield* must(env, [[stays, { type: 'start', table }]]);
  env.began(table);
  for (const { protocol } of [stays, goes]) protocol.watch({ at: 'table', table });
  yield* until(env, () => [stays, goes].every(({ view }) => view?.watching === table));
  yield* leave(env, goes);
  // Nothing else happens meanwhile, so only the departure itself can bring the news.
  for (let round = 0; round < ROUNDS_TO_HEAR; round++) {
    yield;
    env.checkAgainstFreshClient(stays);
  }
  yield* must(env, [[owner, { type: 'remove-guest', device: goes.view!.house.you.id }]]);
  yield* must(env, [[stays, { type: 'drop-seat', table, seat: 1 }]]);
  yield* must(env, [[stays, { type: 'rematch', table }]]);
}
