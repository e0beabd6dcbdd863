import { itemAt } from '../../../shared/base/lists.ts';
import { refuse, succeed } from '../../../shared/base/result.ts';
import type { Seat } from '../../../shared/core/game.ts';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import type { Device, SeatRecord } from '../store/records.ts';
import { isVacant } from './access.ts';
import type { CommandContext, Outcome } from './context.ts';
import { runGameCommand } from './play.ts';
import { gameOf, holdsSeat, isSeated, mayManage, peopleAt, statusOf, type Claim, type Table } from './table.ts';

/** "This is me": a device asks for a seat that another device holds. Each device has one claim a table. */
export function claim(table: Table, device: Device, seat: Seat): Outcome {
  if (statusOf(table) === 'ended') return refuse({ code: 'game-over' });
  const holder = table.seats[seat];
  if (!holder) return refuse({ code: 'no-such-seat' });
  if (holder.computer !== null && holder.standsInFor === null) return refuse({ code: 'not-your-seat' });
  if (holdsSeat(table, device.id, seat)) return succeed(table);
  if (!mayHoldAnother(table, device.id)) return refuse({ code: 'one-device-each' });
  // Computers agree to everything, so with nobody else to ask, a player simply takes their own seat back.
  const isAlone = peopleAt(table).every((other) => holdsSeat(table, device.id, other));
  if (holder.standsInFor === device.id && isAlone) return succeed(handOver(table, holder, device.id));
  return succeed(withClaim(table, { device: device.id, seat }));
}

export function withClaim(table: Table, asked: Claim): Table {
  return { ...table, claims: [...dropClaim(table, asked.device).claims, asked] };
}

function mayHoldAnother(table: Table, device: DeviceId): boolean {
  return !isSeated(table, device) || gameOf(table).config.sharesDevice(table.options);
}

export function dropClaim(table: Table, device: DeviceId): Table {
  return { ...table, claims: table.claims.filter((other) => other.device !== device) };
}

/** The others play on without somebody who has been removed from the house, as if that player had left the game. */
export function dropSeat(table: Table, device: Device, seat: Seat, context: CommandContext): Outcome {
  if (!mayManage(table, device)) return refuse({ code: 'not-seated' });
  const command = gameOf(table).leave?.(table.live?.state);
  if (command === undefined || !isVacant(table, seat, context)) return refuse({ code: 'not-your-seat' });
  return runGameCommand(table, { kind: 'seat', seat }, command, context);
}

/** Whether a seat is this person's, even if a computer is standing in for either. */
export function isSeatOf(person: SeatRecord, seat: SeatRecord): boolean {
  return (seat.standsInFor ?? seat.device) === (person.standsInFor ?? person.device) && seat.name === person.name;
}

/** Moves a person's seat at this table, if they have one, to their new device. */
export function handOver(table: Table, person: SeatRecord, device: DeviceId): Table {
  const isTheirs = (seat: SeatRecord): boolean => isSeatOf(person, seat);
  if (!table.seats.some(isTheirs) || !mayHoldAnother(table, device)) return table;
  const moved = ({ waitsFor, ...seat }: SeatRecord): SeatRecord => ({
    ...seat,
    device,
    computer: null,
    standsInFor: null,
  });
  return {
    ...table,
    seats: table.seats.map((seat) => (isTheirs(seat) ? moved(seat) : seat)),
    claims: table.claims.filter(({ seat }) => !isTheirs(itemAt(table.seats, seat))),
  };
}
