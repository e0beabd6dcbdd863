import { refuse, succeed } from '../../../shared/base/result.ts';
import type { OwnCommand, PeopleCommand } from '../../../shared/protocol/commands.ts';
import { nameKey } from '../../../shared/protocol/names.ts';
import type { PersonId } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import { mergePeople, recordsOf } from '../state/merge.ts';
import { changeLook, findOrAddPerson, renameWhereNamed } from '../state/people.ts';
import type { Device, Person, SeatRecord } from '../store/records.ts';
import type { Outcome } from '../tables/context.ts';
import { readName } from '../tables/seating.ts';
import type { CommandResult } from './table-commands.ts';

/** What anybody may say of themselves. */
export function runOwnCommand(state: HouseState, device: Device, command: OwnCommand): Outcome<CommandResult> {
  const name = readName(command.name);
  if (!name.ok) return name;

  if (command.type === 'set-look') {
    if (!device.owner && !playsAs(state, device, name.value)) return refuse({ code: 'owner-only' });
    const known = state.household.named(name.value);
    if (known && command.ifNew) return succeed({});
    // An avatar that was only offered may have gone to somebody else meanwhile.
    const isTaken = command.ifNew && state.household.members.some(({ avatar }) => avatar === command.avatar);
    const person = findOrAddPerson(state, name.value);
    if (!person.ok) return person;
    changeLook(state, person.value, isTaken ? { ...command, avatar: undefined } : command);
    return succeed({});
  }

  const person = command.everywhere ? state.household.named(device.name) : undefined;
  if (person) {
    return mayRename(state, device, person) ? renamePerson(state, person, name.value) : refuse({ code: 'owner-only' });
  }
  state.putDevice({ ...device, name: name.value });
  return succeed({});
}

/** Whether a name is the device's own, or that of somebody who shares it at a table that is being set up. */
function playsAs(state: HouseState, device: Device, name: string): boolean {
  const who = (named: string): PersonId | string => state.household.named(named)?.id ?? nameKey(named);
  const sharers = state.tables().flatMap(({ live, seats }) => (live ? [] : seats));
  const names = [device.name, ...sharers.flatMap((seat) => (seat.device === device.id ? seat.name : []))];
  return names.some((own) => who(own) === who(name));
}

/** Anybody can give any name. So where another device goes by it too, this one must have played under it lately. */
function mayRename(state: HouseState, device: Device, person: Person): boolean {
  const { household } = state;
  const isShared = state.devices().some(({ id, name }) => id !== device.id && household.named(name) === person);
  const seats = state.tables().flatMap(({ seats }) => seats.filter((seat) => seat.device === device.id));
  return device.owner || !isShared || seats.some((seat) => household.byId(seat.person) === person);
}

export function runPeopleCommand(state: HouseState, command: PeopleCommand): Outcome<CommandResult> {
  if (command.type === 'add-person') return addPerson(state, command.name);

  const find = (id: PersonId): Person | undefined =>
    state.people().find((known) => known.id === id && known.sameAs === null);
  const person = find(command.person);
  if (!person) return refuse({ code: 'no-such-person' });

  switch (command.type) {
    case 'rename-person':
      return renamePerson(state, person, command.name);
    case 'colour-person':
      changeLook(state, person, command);
      break;
    case 'merge-people': {
      const into = find(command.into);
      if (!into || into === person) return refuse({ code: 'no-such-person' });
      mergePeople(state, person, into);
      break;
    }
    case 'delete-person':
      deletePerson(state, person);
      break;
  }
  return succeed({});
}

/** The tables that are listed show their latest name, and are saved so that they keep it. */
function deletePerson(state: HouseState, person: Person): void {
  const ids = recordsOf(state, person).map(({ id }) => id);
  const isTheirs = (seat: SeatRecord): boolean => ids.some((id) => id === seat.person);
  for (const table of state.tablesWhere(({ seats }) => seats.some(isTheirs))) state.putTable(table);
  for (const id of ids) state.deletePerson(id);
}

function readFreeName(state: HouseState, typed: string, renamed?: Person): Outcome<string> {
  const name = readName(typed);
  const holder = name.ok ? state.household.named(name.value) : undefined;
  return holder && holder.id !== renamed?.id ? refuse({ code: 'name-taken' }) : name;
}

function addPerson(state: HouseState, typed: string): Outcome<CommandResult> {
  const name = readFreeName(state, typed);
  if (!name.ok) return name;
  const added = findOrAddPerson(state, name.value);
  return added.ok ? succeed({}) : added;
}

function renamePerson(state: HouseState, person: Person, typed: string): Outcome<CommandResult> {
  const name = readFreeName(state, typed, person);
  if (!name.ok) return name;
  renameWhereNamed(state, person, name.value);
  state.putPerson({ ...person, name: name.value });
  return succeed({});
}
