import { refuse, succeed } from '../../../shared/base/result.ts';
import type { HouseCommand, WordsCommand } from '../../../shared/protocol/commands.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { HouseState } from '../state/house-state.ts';
import { newHouseCode } from '../state/settings.ts';
import type { Device } from '../store/records.ts';
import { dropClaim } from '../tables/claims.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { readName, withCurrentWords } from '../tables/seating.ts';
import { readWord } from '../tables/votes.ts';
import { answerCard } from './drill-commands.ts';
import { runOwnCommand, runPeopleCommand } from './people-commands.ts';
import { runPuzzleCommand } from './puzzle-commands.ts';
import { openTable, type CommandResult } from './table-commands.ts';
import { openUsualTable, playAgain, playRatedGame } from './usual-tables.ts';

export function runHouseCommand(
  state: HouseState,
  device: Device,
  command: HouseCommand,
  context: CommandContext,
): Outcome<CommandResult> {
  if (command.type === 'play-again') return playAgain(state, device, context);
  if (command.type === 'play-rated') return playRatedGame(state, device, command, context);
  if (command.type === 'answer-card') return answerCard(command, { ...context, state, device });
  if (command.type === 'open-table') {
    return command.usual
      ? openUsualTable(state, device, command, context)
      : openTable(state, device, command.kind, command.options, context);
  }
  if (command.type === 'rename' || command.type === 'set-look') return runOwnCommand(state, device, command);
  if (command.type === 'try-puzzle' || command.type === 'hint-puzzle' || command.type === 'give-up-puzzle') {
    return runPuzzleCommand(state, device, command, context);
  }
  if (!device.owner) return refuse({ code: 'owner-only' });

  switch (command.type) {
    case 'rename-house': {
      const name = readName(command.name);
      if (!name.ok) return name;
      state.changeSettings({ name: name.value });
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
      if (!state.device(command.device) || command.device === device.id) return refuse({ code: 'no-such-guest' });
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
