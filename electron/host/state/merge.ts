import type { Person } from '../store/records.ts';
import type { HouseState } from './house-state.ts';
import { avatarOf } from './household.ts';
import { renameWhereNamed } from './people.ts';

/**
 * Makes two people one. This is the only place that does so.
 *
 * No game is rewritten: the merged person's row stays, with `sameAs` leading to the other. So whatever is stored under
 * a person's id must be read through `Household.byId` or `HistoryReader.idsOf`. What cannot be added up as it is read,
 * as `usual` and progress cannot, is combined here.
 */
export function mergePeople(state: HouseState, merged: Person, into: Person): void {
  // First, since it alone reads the disk, and so alone can fail.
  state.progress.merge(merged.id, into.id);
  renameWhereNamed(state, merged, into.name);
  for (const alias of recordsOf(state, merged)) state.putPerson({ ...alias, sameAs: into.id });
  state.putPerson({ ...into, usual: { ...merged.usual, ...into.usual, avatar: avatarOf(into) } });
}

/** A person's own record, and those of everyone who has been merged into them. */
export function recordsOf(state: HouseState, person: Person): Person[] {
  return state.people().filter(({ id, sameAs }) => id === person.id || sameAs === person.id);
}
