// An offer of a seat, which is put to a device and answered there.
import { refuse, succeed } from '../../../shared/base/result.ts';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import type { Device } from '../store/records.ts';
import type { CommandContext, Outcome } from './context.ts';
import { sit } from './seating.ts';
import { gameOf, isSeated, mayManage, withoutOffer, type Table } from './table.ts';

type Offer = NonNullable<Table['offers']>[number];

/** The offers that wait for an answer. */
function openOffers({ offers = [] }: Table): Offer[] {
  return offers.filter(({ declined }) => !declined);
}

/** A device is not asked while the table has no room for it. */
export function offerTo(table: Table, device: DeviceId): Offer | undefined {
  const offer = openOffers(table).find((open) => open.device === device);
  return offer && (isSeated(table, device) || table.seats.length < gameOf(table).config.mostSeats) ? offer : undefined;
}

/** Beside a real board nothing is secret and nobody should wait for a phone, so there the seat is given at once. */
export function offerSeat(table: Table, by: Device, to: Device | undefined, context: CommandContext): Outcome {
  if (table.live) return refuse({ code: 'already-started' });
  if (!mayManage(table, by)) return refuse({ code: 'not-seated' });
  if (!to?.name) return refuse({ code: 'no-such-guest' });
  if (isSeated(table, to.id) || offerTo(table, to.id)) return succeed(table);

  const { mostSeats, openToAll } = gameOf(table).config;
  const promised = openOffers(table).filter(({ device }) => !isSeated(table, device));
  if (table.seats.length + promised.length >= mostSeats) return refuse({ code: 'table-full', limit: mostSeats });
  const seated = openToAll ? sit(table, to, to.name, context) : succeed(table);
  if (!seated.ok) return seated;
  const { offers = [] } = withoutOffer(table, to.id);
  return succeed({ ...seated.value, offers: [...offers, { device: to.id, by: by.id, declined: false }] });
}

export function withdrawOffer(table: Table, by: Device, to: DeviceId): Outcome {
  return mayManage(table, by) ? succeed(withoutOffer(table, to)) : refuse({ code: 'not-seated' });
}

export function answerOffer(table: Table, device: Device, agree: boolean, context: CommandContext): Outcome {
  if (table.live) return refuse({ code: 'already-started' });
  const offer = openOffers(table).find((open) => open.device === device.id);
  if (!offer) return refuse({ code: 'no-such-offer' });
  if (isSeated(table, device.id)) return succeed(withoutOffer(table, device.id));
  if (agree) return sit(table, device, device.name, context);
  // It stays, so that the table can be told.
  return succeed({ ...table, offers: table.offers?.map((one) => (one === offer ? { ...one, declined: true } : one)) });
}
