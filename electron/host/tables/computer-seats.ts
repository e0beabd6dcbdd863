import { itemAt } from '../../../shared/base/lists.ts';
import { refuse, succeed } from '../../../shared/base/result.ts';
import type { Seat } from '../../../shared/core/game.ts';
import type { Kind } from '../../../shared/games.ts';
import { robotAt, type Robot } from '../../../shared/protocol/characters.ts';
import { nameKey } from '../../../shared/protocol/names.ts';
import { NO_DEVICE, type Device, type SeatRecord } from '../store/records.ts';
import { connectedPlayerOf } from './access.ts';
import { withClaim } from './claims.ts';
import type { AccessContext, Outcome } from './context.ts';
import { gameOf, mayManage, statusOf, type Table } from './table.ts';

/** One for each seat of the largest table, in the order in which they are given. */
const NAMES: readonly Robot[] = ['Chip', 'Dot', 'Gizmo', 'Pixel', 'Bolt', 'Widget', 'Sprocket', 'Tinker'];

interface SeatAtLevel {
  readonly seat: Seat;
  readonly level: string;
  readonly character?: boolean | undefined;
}

export function levelsAt(table: Table): readonly string[] {
  const { config } = gameOf(table);
  return config.takesComputers(table.options) ? config.levels : [];
}

export function readLevel(table: Table, level: string): Outcome<string> {
  const levels = levelsAt(table);
  if (levels.length === 0) return refuse({ code: 'no-computers' });
  return levels.includes(level) ? succeed(level) : refuse({ code: 'no-such-level' });
}

/** The name of the character who plays at a level, or with no level or that name taken, the first that is free. */
export function computerName(seats: readonly SeatRecord[], level?: string): string {
  const wanted = level === undefined ? NAMES : [robotAt(level), ...NAMES];
  return wanted.find((free) => !seats.some(({ name }) => nameKey(name) === nameKey(free))) ?? 'Computer';
}

/** The level of another game that lies as far up its ladder. */
export function matchingLevel(level: string, from: Kind, to: Kind): string {
  const [old, next] = [gameOf({ kind: from }).config.levels, gameOf({ kind: to }).config.levels];
  return itemAt(next, Math.round((Math.max(old.indexOf(level), 0) / (old.length - 1)) * (next.length - 1)));
}

/** In a new game, a computer that stood in for somebody plays under a name of its own. */
export function withoutStandIns(seats: readonly SeatRecord[]): readonly SeatRecord[] {
  return seats.reduce(
    (renamed, seat, index) =>
      seat.standsInFor === null
        ? renamed
        : renamed.with(index, { ...seat, name: computerName(renamed, seat.computer ?? undefined), standsInFor: null }),
    seats,
  );
}

export function setLevel(table: Table, device: Device, { seat, level, character }: SeatAtLevel): Outcome {
  const holder = table.seats[seat];
  if (!holder) return refuse({ code: 'no-such-seat' });
  if (!mayManage(table, device)) return refuse({ code: 'not-seated' });
  if (holder.computer === null) return refuse({ code: 'not-a-computer' });
  // The game has come to know it by its name, and somebody may have chosen that name.
  const isRecast = character && !table.live && NAMES.some((name) => name === holder.name);
  const name = isRecast ? computerName(table.seats.toSpliced(seat, 1), level) : holder.name;
  const changedLevel = table.live !== null && level !== holder.computer;
  return reseat(table, seat, { ...holder, name, ...(changedLevel && { changedLevel }) }, level);
}

/**
 * A player may hand over their own seat. The owner or another player may do so for one who is not connected, and may ask one
 * who is on another screen.
 */
export function handToComputer(table: Table, device: Device, asked: SeatAtLevel, house: AccessContext): Outcome {
  const { seat, level } = asked;
  const holder = table.seats[seat];
  if (!table.live) return refuse({ code: 'not-started' });
  if (holder?.computer !== null) return setLevel(table, device, asked);
  if (!mayManage(table, device)) return refuse({ code: 'not-seated' });
  const handed = standIn(table, asked);
  const player = connectedPlayerOf(holder, house) ?? device.id;
  if (!handed.ok || player === device.id) return handed;
  if (house.presence.isAt(table.id, player)) return refuse({ code: 'player-is-here' });
  return succeed(withClaim(table, { device: device.id, seat, level }));
}

export function standIn(before: Table, { seat, level }: SeatAtLevel): Outcome {
  const holder = itemAt(before.seats, seat);
  const table = {
    ...before,
    claims: before.claims.filter((claim) => claim.seat !== seat || claim.level === undefined),
  };
  return reseat(table, seat, { ...holder, device: NO_DEVICE, standsInFor: holder.device, hadStandIn: true }, level);
}

function reseat(table: Table, seat: Seat, holder: SeatRecord, level: string): Outcome {
  if (statusOf(table) === 'ended') return refuse({ code: 'game-over' });
  const read = readLevel(table, level);
  return read.ok ? succeed({ ...table, seats: table.seats.with(seat, { ...holder, computer: level }) }) : read;
}
