import type { Seat, Standing } from '../../shared/core/game.ts';
import type {
  DeviceId,
  HouseView,
  LobbyView,
  SeatSummary,
  TableSummary,
  TableView,
} from '../../shared/protocol/views.ts';
import { plural, t } from '../locale/messages.ts';
import { listed } from '../ui/format.ts';

export type NameOf = (seat: Seat) => string;

/** The seats that no computer holds. */
export function peopleAt({ seats }: TableSummary): SeatSummary[] {
  return seats.filter(({ computer }) => computer === null);
}

/** Whether more than one person plays, so that a proposal has somebody to be put to. */
export function hasSeveralPeople(table: TableSummary): boolean {
  return peopleAt(table).length > 1;
}

/** The names of the people whose screens are not on this table. */
export function absentFrom(table: TableSummary): string[] {
  return peopleAt(table)
    .filter(({ here }) => !here)
    .map(({ name }) => name);
}

/** Those who have been offered a seat that is still free, and have not answered. */
export function awaitedGuests({ offers = [], seats, mostSeats }: TableView): NonNullable<TableView['offers']> {
  return offers.filter(({ declined }) => !declined).slice(0, mostSeats - seats.length);
}

/** Whether a device may say "This is me" of a seat: it is a person's, if only in a computer's care, and held elsewhere. */
export function mayClaim({ device, computer, standIn }: SeatSummary, by: DeviceId | undefined): boolean {
  return device !== by && (computer === null || standIn);
}

/** When the host's address changes, a phone is a stranger to it, and only its person says whose seat waits. -1 for none. */
export function seatAwaiting({ seats }: TableSummary, you: HouseView['you']): Seat {
  const isYours = ({ person, name }: SeatSummary): boolean =>
    person ? person === you.person : name.toLowerCase() === you.name.toLowerCase();
  return seats.findIndex((seat) => mayClaim(seat, you.id) && (seat.standIn || !seat.here) && isYours(seat));
}

export function winnersOf(standings: readonly Standing[]): Seat[] {
  return standings.filter(({ rank }) => rank === 1).map(({ seat }) => seat);
}

export function describeWin(winners: readonly string[]): string {
  return plural(winners.length, '{names} wins', '{names} share the win', { names: listed(winners) });
}

export function describeWinners(standings: readonly Standing[], nameOf: NameOf): string {
  const winners = winnersOf(standings).map(nameOf);
  return winners.length === 0 || standings.length === 1 ? t('Game over') : describeWin(winners);
}

/** Those who are online, other than `apart`. Somebody with two devices is there once, on the one that came later. */
export function peopleHere(people: LobbyView['people'], apart: readonly Somebody[] = []): LobbyView['people'] {
  const online = people.filter(({ online }) => online);
  return online.filter((one, index) => ![...apart, ...online.slice(index + 1)].some((other) => isSame(one, other)));
}

interface Somebody {
  readonly name: string;
  readonly person?: number | null | undefined;
}

function isSame(a: Somebody, b: Somebody): boolean {
  return typeof a.person === 'number' && typeof b.person === 'number' ? a.person === b.person : a.name === b.name;
}
