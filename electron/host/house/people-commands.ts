import { refuse, succeed } from '../../../shared/base/result.ts';
import type { PeopleCommand } from '../../../shared/protocol/commands.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { PersonId } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import { isSameName, newPerson, personNamed } from '../state/people.ts';
import type { Person } from '../store/records.ts';
import type { Outcome } from '../tables/context.ts';
import { readName } from '../tables/seating.ts';
import type { CommandResult } from './new-tables.ts';

export function runPeopleCommand(ledger: HouseState, command: PeopleCommand): Outcome<CommandResult> {
  if (command.type === 'add-person') return addPerson(ledger, command.name);

  const find = (id: PersonId): Person | undefined =>
    ledger.people().find((known) => known.id === id && known.sameAs === null);
  const person = find(command.person);
  if (!person) return refuse({ code: 'no-such-person' });
  const allTheirNames = ledger.people().filter(({ id, sameAs }) => id === person.id || sameAs === person.id);

  switch (command.type) {
    case 'rename-person':
      return renamePerson(ledger, person, command.name);
    case 'colour-person':
      ledger.putPerson({ ...person, colour: command.colour });
      break;
    case 'merge-people':
      if (command.into === person.id || !find(command.into)) return refuse({ code: 'no-such-person' });
      for (const merged of allTheirNames) ledger.putPerson({ ...merged, sameAs: command.into });
      break;
    case 'delete-person':
      for (const { id } of allTheirNames) ledger.deletePerson(id);
      break;
  }
  return succeed({});
}

function readFreeName(ledger: HouseState, typed: string, wearer?: Person): Outcome<string> {
  const name = readName(typed);
  const holder = name.ok ? personNamed(ledger.people(), name.value) : undefined;
  return holder && holder.id !== wearer?.id ? refuse({ code: 'name-taken' }) : name;
}

function addPerson(ledger: HouseState, typed: string): Outcome<CommandResult> {
  const name = readFreeName(ledger, typed);
  if (!name.ok) return name;
  return newPerson(ledger, name.value) ? succeed({}) : refuse({ code: 'too-many-people', limit: LIMITS.people });
}

/** Their devices and their seats in games to come change too, or the next game would bring the old name back. */
function renamePerson(ledger: HouseState, person: Person, typed: string): Outcome<CommandResult> {
  const read = readFreeName(ledger, typed, person);
  if (!read.ok) return read;
  const name = read.value;
  const isTheirs = (named: { readonly name: string }): boolean => isSameName(named.name, person.name);

  ledger.putPerson({ ...person, name });
  for (const device of ledger.devices().filter(isTheirs)) ledger.putDevice({ ...device, name });
  for (const table of ledger.tables().filter(({ live, seats }) => !live && seats.some(isTheirs))) {
    ledger.putTable({ ...table, seats: table.seats.map((seat) => (isTheirs(seat) ? { ...seat, name } : seat)) });
  }
  return succeed({});
}
