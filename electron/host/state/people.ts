import { isDeepStrictEqual } from 'node:util';
import { range } from '../../../shared/base/lists.ts';
import { LIMITS, SEAT_COLOURS } from '../../../shared/protocol/limits.ts';
import type { LastGameSummary, PersonId, PersonSummary } from '../../../shared/protocol/views.ts';
import { NO_DEVICE, type Person, type SeatRecord } from '../store/records.ts';
import { lastGamesOf, withLastGame, type LastGame } from '../tables/last-games.ts';
import { gameOf, type Table } from '../tables/table.ts';
import type { HouseState } from './house-state.ts';

/** Zoë and ZOË are one person. Zoe is another, until the owner merges them. */
export function isSameName(one: string, other: string): boolean {
  return one.normalize().toLowerCase() === other.normalize().toLowerCase();
}

/** Who a seat's person is today, after any merge. Nobody, if they have been deleted. */
export function personById(people: readonly Person[], id: PersonId | null): Person | undefined {
  const person = people.find((known) => known.id === id);
  return person && person.sameAs !== null ? people.find((known) => known.id === person.sameAs) : person;
}

export function personNamed(people: readonly Person[], name: string): Person | undefined {
  return personById(people, people.find((known) => isSameName(known.name, name))?.id ?? null);
}

export function householdOf(people: readonly Person[]): PersonSummary[] {
  return people
    .filter(({ sameAs }) => sameAs === null)
    .map(({ id, name, colour }) => ({ id, name, colour }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Nobody, once the house knows as many people as it can. They may play all the same. */
export function newPerson(state: HouseState, name: string, colour = rarestColour(state.people())): Person | undefined {
  if (state.people().length >= LIMITS.people) return undefined;
  const person = { id: state.newId('people'), name, colour, usual: {}, sameAs: null };
  state.putPerson(person);
  return person;
}

function rarestColour(people: readonly Person[]): number {
  const users = (colour: number): number => people.filter((person) => person.colour === colour).length;
  return range(SEAT_COLOURS).sort((a, b) => users(a) - users(b))[0] ?? 0;
}

/** A game has begun. The house notes who holds each seat, and remembers their colour, helps and handicaps. */
export function registerPlayers(state: HouseState, table: Table): Table {
  const seats = withPeople(table.seats, (seat) => {
    const person = personNamed(state.people(), seat.name) ?? newPerson(state, seat.name, seat.colour);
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
  const opener = personNamed(state.people(), state.device(table.opener ?? NO_DEVICE)?.name ?? '');
  const keepsScore = gameOf(table).config.openToAll ? opener?.id : undefined;
  for (const person of state.people()) {
    const isSeated = table.seats.some((seat) => seat.person === person.id);
    if (isSeated || person.id === keepsScore) state.putPerson(withLastGame(person, table));
  }
}

/** The others in somebody's last game, as they are today: after merges, and without those who have been deleted. */
export function companyIn(last: LastGame, own: Person, people: readonly Person[]): (Person & { sharing: boolean })[] {
  const seen = new Set([own.id]);
  return last.people.flatMap(({ person: id, sharing }) => {
    const person = personById(people, id);
    if (!person || seen.has(person.id)) return [];
    seen.add(person.id);
    return { ...person, sharing };
  });
}

export function lastGameSummaries(people: readonly Person[], name: string): LastGameSummary[] {
  const own = personNamed(people, name);
  if (!own) return [];
  return lastGamesOf(own).map((last) => ({
    kind: last.kind,
    people: companyIn(last, own, people).map(({ id }) => id),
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
