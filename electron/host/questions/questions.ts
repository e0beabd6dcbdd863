import { refuse, succeed } from '../../../shared/base/result.ts';
import type { JudgeMessage } from '../../../shared/protocol/client-messages.ts';
import { dictionaryQuestion, type DictionaryQuestion } from '../../../shared/protocol/dictionary.ts';
import type { Ruling } from '../../../shared/protocol/host-messages.ts';
import type { Question } from '../../../shared/protocol/questions.ts';
import type { HouseState } from '../state/house-state.ts';
import type { WordLibrary } from '../state/word-library.ts';
import type { Device } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import type { CommandContext, Outcome, WordSource } from '../tables/context.ts';
import { answerDictionary, isBarredFromDictionary, ruleOn } from './dictionary.ts';
import { answerHistory } from './history/answers.ts';

/** Who is asking, and all that an answer may draw on. Nothing is changed. */
export interface QuestionContext extends Pick<CommandContext, 'presence' | 'wall'> {
  readonly device: Device;
  readonly ledger: HouseState;
  readonly library: WordLibrary;
  readonly store: Store;
}

export function answerQuestion(
  question: Question,
  enquiry: QuestionContext,
): Outcome<unknown> | Promise<Outcome<unknown>> {
  if (!isForDictionary(question)) return answerHistory(question, enquiry);
  const wording = wordingFor(question, enquiry);
  if (!wording.ok) return wording;
  const { library } = enquiry;
  return answerDictionary(question, {
    list: library.wordList(wording.value),
    houseWords: wording.value.houseWords,
    ownDefinition: (word) => library.listStore.definition(wording.value.words, word),
  });
}

export function rulingOn(doubt: JudgeMessage, enquiry: QuestionContext): Outcome<Ruling> {
  const wording = wordingFor(doubt, enquiry);
  return wording.ok ? ruleOn(doubt, enquiry.library.wordList(wording.value)) : wording;
}

function isForDictionary(question: Question): question is DictionaryQuestion {
  return dictionaryQuestion.safeParse(question).success;
}

function wordingFor(
  { table, list }: Pick<DictionaryQuestion, 'table' | 'list'>,
  enquiry: QuestionContext,
): Outcome<WordSource> {
  const { device, ledger, library } = enquiry;
  if (isBarredFromDictionary(device.id, ledger.tables(), enquiry)) return refuse({ code: 'dictionary-shut' });
  const wording = table === undefined ? library.current(list) : ledger.table(table);
  if (!wording) return refuse({ code: table === undefined ? 'no-such-list' : 'no-such-table' });
  return library.hasWords(wording.words) ? succeed(wording) : refuse({ code: 'no-word-list' });
}
