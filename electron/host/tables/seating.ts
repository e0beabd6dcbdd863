import { isDeepStrictEqual } from 'node:util';
import { itemAt, range, updateAt } from '../../../shared/base/lists.ts';
import { refuse, succeed } from '../../../shared/base/result.ts';
import type { Ghost } from '../../../shared/core/game.ts';
import type { Kind } from '../../../shared/games.ts';
import type { SeatingCommand } from '../../../shared/protocol/commands.ts';
import { LIMITS, SEAT_COLOURS } from '../../../shared/protocol/limits.ts';
import { normalizeName } from '../../../shared/protocol/names.ts';
import type { Refusal } from '../../../shared/protocol/refusals.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import { NO_HOUSE_WORDS } from '../../../shared/words/house-words.ts';
import { NO_DEVICE, type Device, type Person, type SeatRecord } from '../store/records.ts';
import { computerName, levelsAt, matchingLevel, readLevel } from './computer-seats.ts';
import type { CommandContext, Outcome } from './context.ts';
import { lastOptions } from './last-games.ts';
import { randomFor, runGameCommand } from './play.ts';
import { distinctName, withDistinctNames } from './seat-names.ts';
import { computersAt, gameOf, liveAfter, mayManage, peopleAt, withoutOffer, type Table } from './table.ts';

export function readName(typed: string): Outcome<string> {
  const name = normalizeName(typed);
  return name === undefined ? refuse({ code: 'bad-name', limit: LIMITS.nameLength }) : succeed(name);
}

export function emptyTable(id: TableId, kind: Kind, { wall, uptime, library, seed }: CommandContext): Table {
  return {
    id,
    kind,
    options: gameOf({ kind }).config.defaultOptions,
    seats: [],
    list: null,
    words: library.usual,
    usesHouseWords: true,
    houseWords: NO_HOUSE_WORDS,
    votedWords: [],
    seed,
    setup: null,
    eventCount: 0,
    clock: 0,
    pause: null,
    votesHeld: 0,
    vote: null,
    claims: [],
    ghost: null,
    next: null,
    openedAt: wall,
    playedAt: wall,
    live: null,
    clockReadAt: uptime,
    unsaved: [],
  };
}

/** Everything that happens at a table before the start. Anyone may sit; those seated, and the owner, arrange it. */
export function arrange(table: Table, device: Device, command: SeatingCommand, context: CommandContext): Outcome {
  if (table.live) return refuse({ code: 'already-started' });
  if (command.type === 'sit') return sit(table, device, command.name, context);
  if (!mayManage(table, device)) return refuse({ code: 'not-seated' });
  if ('seat' in command && !table.seats[command.seat]) return refuse({ code: 'no-such-seat' });

  const change = (seat: number, changes: Partial<SeatRecord>): Outcome =>
    succeed({ ...table, seats: updateAt(table.seats, seat, (before) => ({ ...before, ...changes })) });

  switch (command.type) {
    case 'seat-computer': {
      const level = readLevel(table, command.level);
      if (!level.ok) return level;
      const name = computerName(table.seats, command.character ? level.value : undefined);
      return addSeat(table, { name, device: NO_DEVICE, computer: level.value });
    }
    case 'stand': {
      // Claims and options name seats by number, and the numbers shift.
      const options = gameOf(table).config.optionsWithout?.(table.options, command.seat) ?? table.options;
      return succeed({ ...table, options, seats: table.seats.toSpliced(command.seat, 1), claims: [] });
    }
    case 'name-seat': {
      const name = readName(command.name);
      if (!name.ok) return name;
      const others = { ...table, seats: table.seats.toSpliced(command.seat, 1) };
      const distinct = distinctName(name.value, others.seats, context);
      const person = table.seats[command.seat]?.computer === null ? context.personNamed(distinct) : undefined;
      return change(command.seat, { name: distinct, ...(person && preferencesAt(others, person)) });
    }
    case 'colour-seat':
      return change(command.seat, { colour: command.colour });
    case 'set-game':
      return setGame(table, command.kind, context, command.usual ? context.personNamed(device.name) : undefined);
    case 'set-options':
      return setOptions(table, command.options);
    case 'set-seat-options': {
      const options = gameOf(table).config.parseSeatOptions(command.options);
      return options === undefined ? refuse({ code: 'bad-command' }) : change(command.seat, { options });
    }
    case 'set-words': {
      const { list = table.list, houseWords: usesHouseWords = table.usesHouseWords } = command;
      if (command.list !== undefined && !context.library.named(command.list)) return refuse({ code: 'no-such-list' });
      return succeed(withCurrentWords({ ...table, list, usesHouseWords }, context));
    }
    case 'start':
      return start(table, context);
  }
}

export function sit(table: Table, device: Device, typedName: string, context: CommandContext): Outcome {
  const name = readName(typedName);
  if (!name.ok) return name;
  const holder = { name: distinctName(name.value, table.seats, context), device: device.id, computer: null };
  return addSeat(withoutOffer(table, device.id), holder, context.personNamed(holder.name));
}

function addSeat(table: Table, holder: Pick<SeatRecord, 'name' | 'device' | 'computer'>, person?: Person): Outcome {
  const { mostSeats } = gameOf(table).config;
  if (table.seats.length >= mostSeats) return refuse({ code: 'table-full', limit: mostSeats });
  const seat = { ...holder, ...preferencesAt(table, person), standsInFor: null, person: null, bests: [] };
  return succeed({ ...table, seats: [...table.seats, seat] });
}

/** A person's own colour if it is free, and their usual helps and handicaps. */
function preferencesAt({ kind, seats }: Table, person: Person | undefined): Pick<SeatRecord, 'colour' | 'options'> {
  const preferred = [person?.colour ?? 0, ...range(SEAT_COLOURS)];
  const colour = preferred.find((free) => !seats.some((seat) => seat.colour === free)) ?? 0;
  return { colour, options: usualOptions(kind, person) };
}

function usualOptions(kind: Kind, person: Person | undefined): unknown {
  const { config } = gameOf({ kind });
  return config.parseSeatOptions(person?.usual[kind]) ?? config.defaultSeatOptions;
}

/** Another game for the same seats, with its default options or those that a person last had. */
export function setGame(table: Table, kind: Kind, context: CommandContext, asLastHadBy?: Person): Outcome {
  if (kind === table.kind) return succeed(table);
  const { mostSeats, levels } = gameOf({ kind }).config;
  if (table.seats.length > mostSeats) return refuse({ code: 'table-full', limit: mostSeats });
  const hasComputers = table.seats.some(({ computer }) => computer !== null);
  if (hasComputers && levels.length === 0) return refuse({ code: 'no-computers' });
  const seats = table.seats.map((seat) => ({
    ...seat,
    options: usualOptions(kind, seat.computer === null ? context.personNamed(seat.name) : undefined),
    computer: seat.computer && matchingLevel(seat.computer, table.kind, kind),
  }));
  return succeed({ ...table, kind, options: lastOptions(asLastHadBy, kind, seats.length), seats });
}

export function setOptions(table: Table, input: unknown): Outcome {
  const options = gameOf(table).config.parseOptions(input);
  return options === undefined ? refuse({ code: 'bad-command' }) : succeed({ ...table, options });
}

/** The house's lists, or the host's seed, may have changed since a gathering table was opened. */
export function withCurrentWords(table: Table, { library, seed }: CommandContext): Table {
  const chosen = table.list === null ? undefined : library.named(table.list);
  const words = chosen ?? library.usual;
  const isCurrent = isDeepStrictEqual(table.words, words) && table.seed === seed;
  return isCurrent ? table : { ...table, list: chosen ? table.list : null, words, seed };
}

function start(gathered: Table, context: CommandContext): Outcome {
  const current = withCurrentWords(gathered, context);
  const houseWords = current.usesHouseWords ? context.library.houseWords(current.words.language) : NO_HOUSE_WORDS;
  const { offers, ...table } = { ...current, houseWords, seats: withDistinctNames(current.seats, context) };
  const refusal = whyNotStart(table, context);
  if (refusal) return refuse(refusal);

  const game = gameOf(table);
  const seatOptions = table.seats.map(({ options }) => options);
  const setup = game.config.setup(table.options, seatOptions, table.words, randomFor(table, context));
  if (!setup.ok) return setup;

  const categories = game.recordCategories?.(setup.value) ?? [];
  const seats = table.seats.map(({ hadStandIn, changedLevel, ...seat }) => {
    const person = seat.computer === null ? context.personNamed(seat.name) : undefined;
    return { ...seat, bests: person ? context.store.bests(person.id, categories) : [] };
  });
  const live = liveAfter(table, game.initial(setup.value), []);
  const ghost = ghostFor(table, setup.value, context);
  return runGameCommand({ ...table, seats, setup: setup.value, live, ghost }, { kind: 'host' }, game.start, context);
}

function whyNotStart(table: Table, { library }: CommandContext): Refusal | undefined {
  const { config } = gameOf(table);
  if (computersAt(table).length > 0 && levelsAt(table).length === 0) return { code: 'no-computers' };
  // Beside a real board, the players can judge for themselves.
  if (!config.openToAll && !library.hasWords(table.words)) return { code: 'no-word-list' };
  const devices = peopleAt(table).map((seat) => itemAt(table.seats, seat).device);
  const sharing = new Set(devices).size < devices.length;
  return sharing && !config.sharesDevice(table.options) ? { code: 'one-device-each' } : undefined;
}

function ghostFor(table: Table, setup: unknown, context: CommandContext): Ghost | null {
  const { ghostRace } = gameOf(table);
  const category = ghostRace?.category(setup);
  const person = context.personNamed(itemAt(table.seats, 0).name);
  if (!ghostRace || !person || category === undefined) return null;
  try {
    const [best] = context.store.history.best(person.id, category, 1);
    const game = best && context.store.table(best.table);
    return game ? ghostRace.ghost(game.record.setup, game.events, best.value) : null;
  } catch {
    // A damaged old game must not keep a new one from starting.
    return null;
  }
}
