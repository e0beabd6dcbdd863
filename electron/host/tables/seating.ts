import { isDeepStrictEqual } from 'node:util';
import type { Ghost } from '../../../shared/core/game.ts';
import { itemAt, range, updateAt } from '../../../shared/core/lists.ts';
import { refuse, succeed } from '../../../shared/core/result.ts';
import type { Kind } from '../../../shared/games.ts';
import type { SeatingCommand } from '../../../shared/protocol/commands.ts';
import { LIMITS, SEAT_COLOURS } from '../../../shared/protocol/limits.ts';
import { tidyName } from '../../../shared/protocol/names.ts';
import type { Refusal } from '../../../shared/protocol/refusals.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import { NO_DEVICE, type Device, type SeatRecord } from '../store/records.ts';
import { computerName, levelsAt, matchingLevel, readLevel } from './computer-seats.ts';
import { randomFor, run } from './play.ts';
import type { Outcome, Scene } from './scene.ts';
import { computersAt, gameOf, hasSay, liveAfter, peopleAt, type Table } from './table.ts';

export function readName(typed: string): Outcome<string> {
  const name = tidyName(typed);
  return name === undefined ? refuse({ code: 'bad-name', limit: LIMITS.nameLength }) : succeed(name);
}

export function emptyTable(id: TableId, kind: Kind, { wall, awake, words, seed }: Scene): Table {
  return {
    id,
    kind,
    options: gameOf({ kind }).box.defaultOptions,
    seats: [],
    words,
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
export function arrange(table: Table, device: Device, command: SeatingCommand, scene: Scene): Outcome {
  if (table.live) return refuse({ code: 'already-started' });
  if (command.type === 'sit') return sit(table, device, command.name);
  if (!device.owner && !hasSay(table, device)) return refuse({ code: 'not-seated' });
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
      return name.ok ? change(command.seat, { name: name.value }) : name;
    }
    case 'colour-seat':
      return change(command.seat, { colour: command.colour });
    case 'set-game':
      return setGame(table, command.kind);
    case 'set-options':
      return setOptions(table, command.options);
    case 'set-seat-options': {
      const options = gameOf(table).box.parseSeatOptions(command.options);
      return options === undefined ? refuse({ code: 'bad-command' }) : change(command.seat, { options });
    }
    case 'start':
      return start(table, scene);
  }
}

export function sit(table: Table, device: Device, typedName: string): Outcome {
  const name = readName(typedName);
  return name.ok ? addSeat(table, { name: name.value, device: device.id, computer: null }) : name;
}

function addSeat(table: Table, holder: Pick<SeatRecord, 'name' | 'device' | 'computer'>): Outcome {
  const { mostSeats, defaultSeatOptions: options } = gameOf(table).box;
  if (table.seats.length >= mostSeats) return refuse({ code: 'table-full', limit: mostSeats });
  const colour = range(SEAT_COLOURS).find((free) => !table.seats.some((seat) => seat.colour === free)) ?? 0;
  const seat = { ...holder, standsInFor: null, colour, options, bests: [] };
  return succeed({ ...table, seats: [...table.seats, seat] });
}

/** Another game for the same seats. */
export function setGame(table: Table, kind: Kind): Outcome {
  if (kind === table.kind) return succeed(table);
  const { mostSeats, defaultOptions, defaultSeatOptions } = gameOf({ kind }).box;
  if (table.seats.length > mostSeats) return refuse({ code: 'table-full', limit: mostSeats });
  const seats = table.seats.map((seat) => ({
    ...seat,
    options: defaultSeatOptions,
    computer: seat.computer && matchingLevel(seat.computer, table.kind, kind),
  }));
  return succeed({ ...table, kind, options: defaultOptions, seats });
}

export function setOptions(table: Table, input: unknown): Outcome {
  const options = gameOf(table).box.parseOptions(input);
  return options === undefined ? refuse({ code: 'bad-command' }) : succeed({ ...table, options });
}

/** The host may have been restarted with other words or another seed since a gathering table was opened. */
export function equip(table: Table, { words, seed }: Scene): Table {
  return isDeepStrictEqual(table.words, words) && table.seed === seed ? table : { ...table, words, seed };
}

function start(gathered: Table, scene: Scene): Outcome {
  const table = equip(gathered, scene);
  const game = gameOf(table);
  if (computersAt(table).length > 0 && levelsAt(table).length === 0) return refuse({ code: 'no-computers' });
  const devices = peopleAt(table).map((seat) => itemAt(table.seats, seat).device);
  if (new Set(devices).size < devices.length && !game.box.sharesDevice(table.options)) {
    return refuse({ code: 'one-device-each' });
  }

  const seatOptions = table.seats.map(({ options }) => options);
  const setup = game.box.setup(table.options, seatOptions, table.words, randomFor(table, scene));
  if (!setup.ok) return refuse(setup.refusal as Refusal);

  const seats = table.seats.map((seat) => ({ ...seat, bests: scene.bests(seat.name) }));
  const live = liveAfter(table, game.initial(setup.value), []);
  const ghost = ghostFor(table, setup.value, scene);
  return run({ ...table, seats, setup: setup.value, live, ghost }, { kind: 'host' }, game.start, scene);
}

function ghostFor(table: Table, setup: unknown, scene: Scene): Ghost | null {
  const { haunting } = gameOf(table);
  const contest = haunting?.contest(setup);
  if (!haunting || contest === undefined) return null;
  try {
    const best = scene.recordRun(itemAt(table.seats, 0).name, contest);
    return best ? haunting.ghost(best.setup, best.events, best.mark) : null;
  } catch {
    // A damaged old game must not keep a new one from starting.
    return null;
  }
}
