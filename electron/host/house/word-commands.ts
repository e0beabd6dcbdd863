import { refuse, succeed } from '../../../shared/base/result.ts';
import type { WordsCommand } from '../../../shared/protocol/commands.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import { houseWordCount, NO_HOUSE_WORDS, withRuling, type WordRuling } from '../../../shared/words/house-words.ts';
import type { HouseState } from '../state/house-state.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { withCurrentWords } from '../tables/seating.ts';
import { readWord } from '../tables/votes.ts';
import type { CommandResult } from './new-tables.ts';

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
