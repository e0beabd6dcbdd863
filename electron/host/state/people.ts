import { isDeepStrictEqual } from 'node:util';
import { refuse, succeed } from '../../../shared/base/result.ts';
import type { Look } from '../../../shared/protocol/avatars.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { LastGameSummary, PersonId } from '../../../shared/protocol/views.ts';
import { NO_DEVICE, type Person, type SeatRecord } from '../store/records.ts';
import type { Outcome } from '../tables/context.ts';
import { lastGamesOf, withLastGame, type LastGame } from '../tables/last-games.ts';
import { gameOf, type Table } from '../tables/table.ts';
import type { HouseState } from './house-state.ts';
import { avatarOf, type Household } from './household.ts';

type ChosenLook = { readonly [Part in keyof Look]?: Look[Part] | undefined } & {
  readonly largeLetters?: boolean | undefined;
};

/** Nobody, once the house knows as many people as it can. They may play all the same. */
export function newPerson(state: HouseState, name: string, look: ChosenLook = {}): Person | undefined {
  if (state.people().length >= LIMITS.people) return undefined;
  const offered = state.household.lookOf(name);
  const { avatar = offered.avatar, colour = offered.colour } = look;
  const person = { id: state.newId('people'), name, colour, usual: { avatar }, sameAs: null };
  state.putPerson(person);
  return person;
}

/** The person who has this name, who joins the household if they are new to it. */
export function findOrAddPerson(state: HouseState, name: string): Outcome<Person> {
  const person = state.household.named(name) ?? newPerson(state, name);
  return person ? succeed(person) : refuse({ code: 'too-many-people', limit: LIMITS.people });
}

/** Devices and seats in games to come know their person by name, so they must change before the person does. */
export function renameWhereNamed(state: HouseState, person: Person, name: string): void {
  const { household } = state;
  const isTheirs = (named: { readonly name: string }): boolean => household.named(named.name)?.id === person.id;
  for (const device of state.devices().filter(isTheirs)) state.putDevice({ ...device, name });
  changeComingSeats(state, person, (seat) => ({ ...seat, name }));
}

/** A game under way keeps its colours, and one to come changes unless another seat there has the new one. */
export function changeLook(state: HouseState, person: Person, look: ChosenLook): void {
  const { avatar = avatarOf(person), colour = person.colour, largeLetters } = look;
  const usual = { ...person.usual, avatar, ...(largeLetters !== undefined && { largeLetters }) };
  state.putPerson({ ...person, colour, usual });
  if (look.colour === undefined) return;
  changeComingSeats(state, person, (seat, { seats }) =>
    seats.some((other) => other.colour === colour) ? seat : { ...seat, colour },
  );
}

function changeComingSeats(
  state: HouseState,
  { id }: Person,
  change: (seat: SeatRecord, table: Table) => SeatRecord,
): void {
  for (const table of state.tablesWhere(({ live }) => !live)) {
    const seats = table.seats.map((seat) =>
      state.household.holderOf(table, seat)?.id === id ? change(seat, table) : seat,
    );
    if (!isDeepStrictEqual(seats, table.seats)) state.putTable({ ...table, seats });
  }
}

/** A game has begun. The house notes who holds each seat, and remembers their colour, helps and handicaps. */
export function registerPlayers(state: HouseState, table: Table): Table {
  const seats = withPeople(table.seats, (seat) => {
    const person = state.household.named(seat.name) ?? newPerson(state, seat.name, { colour: seat.colour });
    if (!person) return undefined;
    // A colour that was taken only because somebody else had theirs is no choice.
    const gaveWay = table.seats.some((other) => other !== seat && other.colour === person.colour);
    const colour = gaveWay ? person.colour : seat.colour;
    const remembered = { ...person, colour, usual: { ...person.usual, [table.kind]: seat.options } };
    if (!isDeepStrictEqual(remembered, person)) state.putPerson(remembered);
    return person;
  });
  return { ...table, seats };
}

/** A game has begun. Its players remember how it was laid, and so does an opener who only keeps its score. */
export function rememberTable(state: HouseState, table: Table): void {
  const opener = state.household.named(state.device(table.opener ?? NO_DEVICE)?.name ?? '');
  const keepsScore = gameOf(table).config.openToAll ? opener?.id : undefined;
  for (const person of state.people()) {
    const isSeated = table.seats.some((seat) => seat.person === person.id);
    if (isSeated || person.id === keepsScore) state.putPerson(withLastGame(person, table));
  }
}

/** The others in somebody's last game, as they are today: after merges, and without those who have been deleted. */
export function companyIn(last: LastGame, own: Person, household: Household): (Person & { sharing: boolean })[] {
  const seen = new Set([own.id]);
  return last.people.flatMap(({ person: id, sharing }) => {
    const person = household.byId(id);
    if (!person || seen.has(person.id)) return [];
    seen.add(person.id);
    return { ...person, sharing };
  });
}

export function lastGameSummaries(household: Household, name: string): LastGameSummary[] {
  const own = household.named(name);
  if (!own) return [];
  return lastGamesOf(own).map((last) => ({
    kind: last.kind,
    people: companyIn(last, own, household).map(({ id }) => id),
    computers: last.computers.map(({ level }) => level),
    level: last.level,
  }));
}

/** One person has one seat. A second seat under the same name is nobody's, as a computer's is. */
export function withPeople(seats: readonly SeatRecord[], find: (seat: SeatRecord) => Person | undefined): SeatRecord[] {
  const seated = new Set<PersonId | null>();
  return seats.map((seat) => {
    const found = seat.computer === null ? (find(seat)?.id ?? null) : null;
    const person = seated.has(found) ? null : found;
    seated.add(person);
    return { ...seat, person };
  });
}
