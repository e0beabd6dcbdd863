import { range, updateAt } from '../../../shared/base/lists.ts';
import { refuse, succeed } from '../../../shared/base/result.ts';
import type { Kind } from '../../../shared/games.ts';
import type { SeatingCommand } from '../../../shared/protocol/commands.ts';
import { LIMITS, SEAT_COLOURS } from '../../../shared/protocol/limits.ts';
import { normalizeName } from '../../../shared/protocol/names.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import { NO_HOUSE_WORDS } from '../../../shared/words/house-words.ts';
import { NO_DEVICE, type Device, type Person, type SeatRecord } from '../store/records.ts';
import { computerName, matchingLevel, readLevel } from './computer-seats.ts';
import type { CommandContext, Outcome } from './scene.ts';
import { start, withCurrentWords } from './start.ts';
import { gameOf, mayManage, type Table } from './table.ts';

export function readName(typed: string): Outcome<string> {
  const name = normalizeName(typed);
  return name === undefined ? refuse({ code: 'bad-name', limit: LIMITS.nameLength }) : succeed(name);
}

export function emptyTable(id: TableId, kind: Kind, { wall, uptime: awake, library, seed }: CommandContext): Table {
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
    clockReadAt: awake,
    unsaved: [],
  };
}

/** Everything that happens at a table before the start. Anyone may sit; those seated, and the owner, arrange it. */
export function arrange(table: Table, device: Device, command: SeatingCommand, scene: CommandContext): Outcome {
  if (table.live) return refuse({ code: 'already-started' });
  if (command.type === 'sit') return sit(table, device, command.name, scene);
  if (!mayManage(table, device)) return refuse({ code: 'not-seated' });
  if ('seat' in command && !table.seats[command.seat]) return refuse({ code: 'no-such-seat' });

  const change = (seat: number, changes: Partial<SeatRecord>): Outcome =>
    succeed({ ...table, seats: updateAt(table.seats, seat, (before) => ({ ...before, ...changes })) });

  switch (command.type) {
    case 'seat-computer': {
      const level = readLevel(table, command.level);
      return level.ok
        ? addSeat(table, { name: computerName(table.seats), device: NO_DEVICE, computer: level.value })
        : level;
    }
    case 'stand':
      // Claims name seats by number, and the numbers shift.
      return succeed({ ...table, seats: table.seats.toSpliced(command.seat, 1), claims: [] });
    case 'name-seat': {
      const name = readName(command.name);
      if (!name.ok) return name;
      const person = table.seats[command.seat]?.computer === null ? scene.personNamed(name.value) : undefined;
      const others = { ...table, seats: table.seats.toSpliced(command.seat, 1) };
      return change(command.seat, { name: name.value, ...(person && habitsAt(others, person)) });
    }
    case 'colour-seat':
      return change(command.seat, { colour: command.colour });
    case 'set-game':
      return setGame(table, command.kind, scene);
    case 'set-options':
      return setOptions(table, command.options);
    case 'set-seat-options': {
      const options = gameOf(table).config.parseSeatOptions(command.options);
      return options === undefined ? refuse({ code: 'bad-command' }) : change(command.seat, { options });
    }
    case 'set-words': {
      const { list = table.list, houseWords: usesHouseWords = table.usesHouseWords } = command;
      if (command.list !== undefined && !scene.library.named(command.list)) return refuse({ code: 'no-such-list' });
      return succeed(withCurrentWords({ ...table, list, usesHouseWords }, scene));
    }
    case 'start':
      return start(table, scene);
  }
}

export function sit(table: Table, device: Device, typedName: string, scene: CommandContext): Outcome {
  const name = readName(typedName);
  if (!name.ok) return name;
  return addSeat(table, { name: name.value, device: device.id, computer: null }, scene.personNamed(name.value));
}

function addSeat(table: Table, holder: Pick<SeatRecord, 'name' | 'device' | 'computer'>, person?: Person): Outcome {
  const { mostSeats } = gameOf(table).config;
  if (table.seats.length >= mostSeats) return refuse({ code: 'table-full', limit: mostSeats });
  const seat = { ...holder, ...habitsAt(table, person), standsInFor: null, person: null, bests: [] };
  return succeed({ ...table, seats: [...table.seats, seat] });
}

/** A person's own colour if it is free, and their usual helps and handicaps. */
function habitsAt({ kind, seats }: Table, person: Person | undefined): Pick<SeatRecord, 'colour' | 'options'> {
  const liked = [person?.colour ?? 0, ...range(SEAT_COLOURS)];
  const colour = liked.find((free) => !seats.some((seat) => seat.colour === free)) ?? 0;
  return { colour, options: usualOptions(kind, person) };
}

function usualOptions(kind: Kind, person: Person | undefined): unknown {
  const { config: box } = gameOf({ kind });
  return box.parseSeatOptions(person?.usual[kind]) ?? box.defaultSeatOptions;
}

/** Another game for the same seats. */
export function setGame(table: Table, kind: Kind, scene: CommandContext): Outcome {
  if (kind === table.kind) return succeed(table);
  const { mostSeats, defaultOptions, levels } = gameOf({ kind }).config;
  if (table.seats.length > mostSeats) return refuse({ code: 'table-full', limit: mostSeats });
  const hasComputers = table.seats.some(({ computer }) => computer !== null);
  if (hasComputers && levels.length === 0) return refuse({ code: 'no-computers' });
  const seats = table.seats.map((seat) => ({
    ...seat,
    options: usualOptions(kind, seat.computer === null ? scene.personNamed(seat.name) : undefined),
    computer: seat.computer && matchingLevel(seat.computer, table.kind, kind),
  }));
  return succeed({ ...table, kind, options: defaultOptions, seats });
}

export function setOptions(table: Table, input: unknown): Outcome {
  const options = gameOf(table).config.parseOptions(input);
  return options === undefined ? refuse({ code: 'bad-command' }) : succeed({ ...table, options });
}
