import type { GameListing, Player } from '../../../shared/protocol/history.ts';
import type { PersonId } from '../../../shared/protocol/views.ts';
import { personById } from '../state/people.ts';
import type { Person } from '../store/records.ts';

/** Who somebody is today, after any renaming or merge. */
export function playerWith(people: readonly Person[], id: PersonId | null): Player | undefined {
  const person = personById(people, id);
  return person && { person: person.id, name: person.name, colour: person.colour };
}

/** A seat keeps the colour that it played in. A deleted person's keeps its name too. */
export function withTodaysNames(card: GameListing, people: readonly Person[]): GameListing {
  const seats = card.seats.map((seat) => {
    const { person = null, name = seat.name } = playerWith(people, seat.person) ?? {};
    return { ...seat, person, name };
  });
  return { ...card, seats };
}
