import { refuse, succeed } from '../../../shared/base/result.ts';
import type { HouseCommand, PeopleCommand, WordsCommand } from '../../../shared/protocol/commands.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { nameKey } from '../../../shared/protocol/names.ts';
import type { PersonId } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import { newPerson } from '../state/people.ts';
import { newHouseCode } from '../state/settings.ts';
import type { Device, Person } from '../store/records.ts';
import { dropClaim } from '../tables/claims.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { readName, withCurrentWords } from '../tables/seating.ts';
import { readWord } from '../tables/votes.ts';
import { openTable, type CommandResult } from './table-commands.ts';
import { openUsualTable, playAgain } from './usual-tables.ts';

export function runHouseCommand(
  state: HouseState,
  device: Device,
  command: HouseCommand,
  context: CommandContext,
): Outcome<CommandResult> {
  if (command.type === 'play-again') return playAgain(state, device, context);
  if (command.type === 'open-table') {
    return command.usual
      ? openUsualTable(state, device, command, context)
      : openTable(state, device, command.kind, command.options, context);
  }
  if (command.type !== 'rename' && !device.owner) return refuse({ code: 'owner-only' });

  switch (command.type) {
    case 'rename':
    case 'rename-house': {
      const name = readName(command.name);
      if (!name.ok) return name;
      if (command.type === 'rename') state.putDevice({ ...device, name: name.value });
      else state.changeSettings({ name: name.value });
      break;
    }
    case 'invite':
      state.changeSettings({ open: true, address: command.address ?? state.settings.address });
      break;
    case 'close-house':
      state.changeSettings({ open: false });
      break;
    case 'look-around':
      state.changeSettings({ looksAround: true });
      break;
    case 'new-code':
      state.changeSettings({ code: newHouseCode(context.random) });
      break;
    case 'remove-guest':
      if (state.device(command.device)?.owner !== false) return refuse({ code: 'no-such-guest' });
      state.removeDevice(command.device);
      // The guest knows the code, and could simply join again. Their seats wait to be claimed.
      state.changeSettings({ code: newHouseCode(context.random) });
      for (const table of state.tables()) {
        if (table.claims.length > 0) state.putTable(dropClaim(table, command.device));
      }
      break;
    case 'set-usual-list':
    case 'delete-list':
    case 'rule-on-word':
      return runWordsCommand(state, command, context);
    default:
      return runPeopleCommand(state, command);
  }
  return succeed({});
}

function runPeopleCommand(state: HouseState, command: PeopleCommand): Outcome<CommandResult> {
  if (command.type === 'add-person') return addPerson(state, command.name);

  const find = (id: PersonId): Person | undefined =>
    state.people().find((known) => known.id === id && known.sameAs === null);
  const person = find(command.person);
  if (!person) return refuse({ code: 'no-such-person' });
  const allTheirNames = state.people().filter(({ id, sameAs }) => id === person.id || sameAs === person.id);

  switch (command.type) {
    case 'rename-person':
      return renamePerson(state, person, command.name);
    case 'colour-person':
      state.putPerson({ ...person, colour: command.colour });
      break;
    case 'merge-people':
      if (command.into === person.id || !find(command.into)) return refuse({ code: 'no-such-person' });
      for (const merged of allTheirNames) state.putPerson({ ...merged, sameAs: command.into });
      break;
    case 'delete-person':
      for (const { id } of allTheirNames) state.deletePerson(id);
      break;
  }
  return succeed({});
}

function readFreeName(state: HouseState, typed: string, renamed?: Person): Outcome<string> {
  const name = readName(typed);
  const holder = name.ok ? state.household.named(name.value) : undefined;
  return holder && holder.id !== renamed?.id ? refuse({ code: 'name-taken' }) : name;
}

function addPerson(state: HouseState, typed: string): Outcome<CommandResult> {
  const name = readFreeName(state, typed);
  if (!name.ok) return name;
  return newPerson(state, name.value) ? succeed({}) : refuse({ code: 'too-many-people', limit: LIMITS.people });
}

/** Their devices and their seats in games to come change too, or the next game would bring the old name back. */
function renamePerson(state: HouseState, person: Person, typed: string): Outcome<CommandResult> {
  const read = readFreeName(state, typed, person);
  if (!read.ok) return read;
  const name = read.value;
  const isTheirs = (named: { readonly name: string }): boolean => nameKey(named.name) === nameKey(person.name);

  state.putPerson({ ...person, name });
  for (const device of state.devices().filter(isTheirs)) state.putDevice({ ...device, name });
  for (const table of state.tablesWhere(({ live, seats }) => !live && seats.some(isTheirs))) {
    state.putTable({ ...table, seats: table.seats.map((seat) => (isTheirs(seat) ? { ...seat, name } : seat)) });
  }
  return succeed({});
}

function runWordsCommand(state: HouseState, command: WordsCommand, context: CommandContext): Outcome<CommandResult> {
  if (command.type === 'rule-on-word') {
    const word = readWord(command.word, command.language);
    if (!word.ok) return word;
    const fits = context.library.ruleOnWord(command.language, word.value, command.ruling);
    return fits ? succeed({}) : refuse({ code: 'too-many-words', limit: LIMITS.houseWords });
  }

  const { lists, usualList } = state.settings;
  if (command.type === 'set-usual-list') {
    if (!context.library.named(command.list)) return refuse({ code: 'no-such-list' });
    state.changeSettings({ usualList: command.list });
  } else {
    if (!lists.some(({ hash }) => hash === command.list)) return refuse({ code: 'no-such-list' });
    state.changeSettings({
      lists: lists.filter(({ hash }) => hash !== command.list),
      usualList: usualList === command.list ? null : usualList,
    });
  }
  for (const table of state.tables()) if (!table.live) state.putTable(withCurrentWords(table, context));
  return succeed({});
}
