import { isDeepStrictEqual } from 'node:util';
import { itemAt, range } from '../../../shared/base/lists.ts';
import { avatarOfComputer } from '../../../shared/protocol/characters.ts';
import { numberOfName, offeredAvatar, spareAvatar, type Look } from '../../../shared/protocol/avatars.ts';
import { SEAT_COLOURS } from '../../../shared/protocol/limits.ts';
import { nameKey } from '../../../shared/protocol/names.ts';
import type { DeviceId, HouseView, PersonId, PersonSummary } from '../../../shared/protocol/views.ts';
import type { Device, Person, SeatRecord } from '../store/records.ts';
import type { TableListing } from '../tables/table.ts';

/** Who is who, at one moment. Every id and every name leads to the person as they are today, after any merge. */
export class Household {
  /** In the order of their names. */
  readonly members: readonly PersonSummary[];
  readonly #byId = new Map<PersonId | null, Person>();
  readonly #byName = new Map<string, Person>();
  readonly #avatars: ReadonlySet<string>;
  readonly #rarestColours: readonly number[];

  constructor(people: readonly Person[]) {
    const unmerged = people.filter(({ sameAs }) => sameAs === null);
    for (const person of unmerged) this.#byId.set(person.id, person);
    // The names of those who were merged come first, so that a name in use today wins.
    for (const { id, name, sameAs } of [...people.filter((person) => person.sameAs !== null), ...unmerged]) {
      const person = this.#byId.get(sameAs ?? id);
      if (!person) continue;
      this.#byId.set(id, person);
      this.#byName.set(nameKey(name), person);
    }
    this.members = unmerged
      .map((person) => ({ id: person.id, name: person.name, colour: person.colour, avatar: avatarOf(person) }))
      .sort((a, b) => a.name.localeCompare(b.name));
    this.#avatars = new Set(unmerged.map(avatarOf));
    const users = range(SEAT_COLOURS).map((colour) => unmerged.filter((person) => person.colour === colour).length);
    this.#rarestColours = range(SEAT_COLOURS).filter((colour) => users[colour] === Math.min(...users));
  }

  /** Nobody, if they have been deleted. */
  byId(id: PersonId | null): Person | undefined {
    return this.#byId.get(id);
  }

  named(name: string): Person | undefined {
    return this.#byName.get(nameKey(name));
  }

  /** Until the start, a seat is for whoever has its name. */
  holderOf({ live }: TableListing, seat: SeatRecord): Person | undefined {
    if (live) return this.byId(seat.person);
    return seat.computer === null ? this.named(seat.name) : undefined;
  }

  /** The table, with each player under the name that they have today. Somebody who has been deleted keeps theirs. */
  renamedAt<Listed extends TableListing>(table: Listed): Listed {
    const seats = table.seats.map((seat) => {
      const name = this.byId(seat.person)?.name ?? seat.name;
      return name === seat.name ? seat : { ...seat, name };
    });
    return seats.every((seat, index) => seat === table.seats[index]) ? table : { ...table, seats };
  }

  /** Whether everybody in an earlier household is still here, with the same name and look. */
  showsAllOf(earlier: Household): boolean {
    if (earlier === this) return true;
    const members = new Map(this.members.map((member) => [member.id, member]));
    return earlier.members.every((member) => isDeepStrictEqual(member, members.get(member.id)));
  }

  /** The look of the person with this name, or else one that nobody has. Newcomers on two devices get two looks. */
  lookOf(name: string, device: DeviceId = 1): Look {
    const person = this.named(name);
    if (person) return { avatar: avatarOf(person), colour: person.colour };
    const avatar = name === '' ? spareAvatar(device - 1, this.#avatars) : this.#unusedAvatar(numberOfName(name), []);
    return { avatar, colour: itemAt(this.#rarestColours, (device - 1) % this.#rarestColours.length) };
  }

  userOf({ id, name, owner }: Device): HouseView['you'] {
    const { avatar, colour } = this.lookOf(name, id);
    return { id, name, owner, person: this.named(name)?.id ?? null, avatar, colour };
  }

  /** By seat. Those whom the house does not know get avatars that nobody else has. */
  avatarsOf<Seat extends Pick<SeatRecord, 'name' | 'computer'>>(
    seats: readonly Seat[],
    holderOf: (seat: Seat) => Person | undefined,
  ): string[] {
    const avatars: string[] = [];
    for (const seat of seats) {
      const person = holderOf(seat);
      if (seat.computer !== null) avatars.push(avatarOfComputer(seat.name, seat.computer));
      else avatars.push(person ? avatarOf(person) : this.#unusedAvatar(numberOfName(seat.name), avatars));
    }
    return avatars;
  }

  #unusedAvatar(place: number, alsoTaken: readonly string[]): string {
    return offeredAvatar(place, (avatar) => this.#avatars.has(avatar) || alsoTaken.includes(avatar));
  }
}

export function avatarOf({ id, usual }: Person): string {
  return typeof usual.avatar === 'string' ? usual.avatar : offeredAvatar(id - 1);
}
