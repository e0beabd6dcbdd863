import { refuse, succeed } from '../../../shared/base/result.ts';
import type { HouseCommand, PeopleCommand, WordsCommand } from '../../../shared/protocol/commands.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { PersonId } from '../../../shared/protocol/views.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import { houseWordCount, NO_HOUSE_WORDS, withRuling, type WordRuling } from '../../../shared/words/house-words.ts';
import type { HouseState } from '../state/house-state.ts';
import { isSameName, newPerson, personNamed } from '../state/people.ts';
import { newHouseCode } from '../state/settings.ts';
import type { Device, Person } from '../store/records.ts';
import { dropClaim } from '../tables/claims.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { readName, withCurrentWords } from '../tables/seating.ts';
import { readWord } from '../tables/votes.ts';
import { openTable, type CommandResult } from './table-commands.ts';

export function runHouseCommand(
  ledger: HouseState,
  device: Device,
  command: HouseCommand,
  scene: CommandContext,
): Outcome<CommandResult> {
  if (command.type === 'open-table') return openTable(ledger, device, command.kind, command.options, scene);
  if (command.type !== 'rename' && !device.owner) return refuse({ code: 'owner-only' });

  switch (command.type) {
    case 'rename':
    case 'rename-house': {
      const name = readName(command.name);
      if (!name.ok) return name;
      if (command.type === 'rename') ledger.putDevice({ ...device, name: name.value });
      else ledger.changeSettings({ name: name.value });
      break;
    }
    case 'invite':
      ledger.changeSettings({ open: true, address: command.address ?? ledger.settings.address });
      break;
    case 'close-house':
      ledger.changeSettings({ open: false });
      break;
    case 'look-around':
      ledger.changeSettings({ looksAround: true });
      break;
    case 'new-code':
      ledger.changeSettings({ code: newHouseCode(scene.random) });
      break;
    case 'remove-guest':
      if (ledger.device(command.device)?.owner !== false) return refuse({ code: 'no-such-guest' });
      ledger.removeDevice(command.device);
      // The guest knows the code, and would walk straight back in. Their seats wait to be claimed.
      ledger.changeSettings({ code: newHouseCode(scene.random) });
      for (const table of ledger.tables()) {
        if (table.claims.length > 0) ledger.putTable(dropClaim(table, command.device));
      }
      break;
    case 'set-usual-list':
    case 'delete-list':
    case 'rule-on-word':
      return runWordsCommand(ledger, command, scene);
    default:
      return runPeopleCommand(ledger, command);
  }
  return succeed({});
}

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

export function runWordsCommand(
  ledger: HouseState,
  command: WordsCommand,
  scene: CommandContext,
): Outcome<CommandResult> {
  if (command.type === 'rule-on-word') {
    const word = readWord(command.word, command.language);
    return word.ok ? ruleOnWord(ledger, command.language, word.value, command.ruling) : word;
  }

  const { lists, usualList } = ledger.settings;
  if (command.type === 'set-usual-list') {
    if (!scene.library.named(command.list)) return refuse({ code: 'no-such-list' });
    ledger.changeSettings({ usualList: command.list });
  } else {
    if (!lists.some(({ hash }) => hash === command.list)) return refuse({ code: 'no-such-list' });
    ledger.changeSettings({
      lists: lists.filter(({ hash }) => hash !== command.list),
      usualList: usualList === command.list ? null : usualList,
    });
  }
  for (const table of ledger.tables()) if (!table.live) ledger.putTable(withCurrentWords(table, scene));
  return succeed({});
}

/** It holds from the next game on. */
export function ruleOnWord(
  ledger: HouseState,
  language: Language,
  word: string,
  ruling: WordRuling | null,
): Outcome<CommandResult> {
  const { houseWords } = ledger.settings;
  const after = withRuling(houseWords[language] ?? NO_HOUSE_WORDS, word, ruling);
  if (houseWordCount(after) > LIMITS.houseWords) return refuse({ code: 'too-many-words', limit: LIMITS.houseWords });
  ledger.changeSettings({ houseWords: { ...houseWords, [language]: after } });
  return succeed({});
}
