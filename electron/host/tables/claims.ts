import type { Seat } from '../../../shared/core/game.ts';
import { itemAt } from '../../../shared/core/lists.ts';
import { refuse, succeed } from '../../../shared/core/result.ts';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import type { Device, SeatRecord } from '../store/records.ts';
import type { Outcome, Presence } from './scene.ts';
import { gameOf, holdsSeat, isSeated, statusOf, type Table } from './table.ts';

type Claim = Table['claims'][number];

/** "This is me": a device asks for a seat that another device holds. Each device has one claim a table. */
export function claim(table: Table, device: Device, seat: Seat): Outcome {
  if (statusOf(table) === 'ended') return refuse({ code: 'game-over' });
  if (!table.seats[seat]) return refuse({ code: 'no-such-seat' });
  if (holdsSeat(table, device.id, seat)) return succeed(table);
  if (!mayHoldAnother(table, device.id)) return refuse({ code: 'one-device-each' });
  return succeed({ ...table, claims: [...dropClaim(table, device.id).claims, { device: device.id, seat }] });
}

function mayHoldAnother(table: Table, device: DeviceId): boolean {
  return !isSeated(table, device) || gameOf(table).box.sharesDevice(table.options);
}

export function dropClaim(table: Table, device: DeviceId): Table {
  return { ...table, claims: table.claims.filter((other) => other.device !== device) };
}

/**
 * A seat whose holder is connected is theirs alone to give. Otherwise the owner or anyone at the table may confirm.
 * A seat shows its tiles, so the owner confirms their own claim only if they are not playing and nobody else can be asked.
 */
export function mayConfirm(table: Table, asked: Claim, device: Device, presence: Presence): boolean {
  const holder = itemAt(table.seats, asked.seat).device;
  if (presence.isOnline(holder)) return device.id === holder;
  if (device.id !== asked.device) return device.owner || isSeated(table, device.id);
  return device.owner && !table.seats.some((seat) => presence.isOnline(seat.device));
}

/** Moves a person's seat at this table, if they have one, to their new device. */
export function handOver(table: Table, person: SeatRecord, device: DeviceId): Table {
  const isTheirs = (seat: SeatRecord): boolean => seat.device === person.device && seat.name === person.name;
  if (!table.seats.some(isTheirs) || !mayHoldAnother(table, device)) return table;
  return {
    ...table,
    seats: table.seats.map((seat) => (isTheirs(seat) ? { ...seat, device } : seat)),
    claims: table.claims.filter(({ seat }) => !isTheirs(itemAt(table.seats, seat))),
  };
}
