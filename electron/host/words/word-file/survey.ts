// What only the whole of a word file shows. A spelling checker's list, for one, opens with thousands of names.
import type { Capitals } from '../../../../shared/protocol/word-files.ts';
import type { Language } from '../../../../shared/words/alphabet.ts';
import { isTruthValue, type Entry } from './entry.ts';

export interface Survey {
  readonly rows: number;
  readonly capitals: Capitals;
  /** None unless the choice would make a difference. */
  readonly capitalsOffered: readonly Capitals[];
  /** Whether any word has more after it in its cell. */
  readonly hasSpaces: boolean;
  /** Whether 1, 2 and 3 stand for Spanish CH, LL and RR, and are not just numbers on words, as in "mp3" or "cura2". */
  readonly digitsAreTiles: boolean;
}

export function surveyOf(entriesByRow: Iterable<readonly Entry[]>, language: Language): Survey {
  const cases = { lower: 0, upper: 0, mixed: 0 };
  let [rows, withDigits, withPairs, hasSpaces] = [0, 0, 0, false];
  for (const entries of entriesByRow) {
    rows++;
    for (const entry of entries) {
      const { word, letterCase, afterSpace } = entry;
      hasSpaces ||= afterSpace !== '';
      if (/^\p{L}/u.test(word) && !isTruthValue(entry)) cases[letterCase]++;
      if (language !== 'spanish') continue;
      if (/[123]\p{L}/u.test(word)) withDigits++;
      if (/(?<!\[)(ch|ll|rr)/i.test(word)) withPairs++;
    }
  }

  const isGerman = language === 'german';
  const isLowerCase = cases.lower > cases.upper && cases.lower * 2 > cases.mixed;
  const offered: Capitals[] = isGerman ? ['nouns', 'words', 'names'] : ['words', 'names'];
  return {
    rows,
    capitals: isLowerCase ? (isGerman ? 'nouns' : 'names') : 'words',
    capitalsOffered: cases.lower > 0 && cases.upper + cases.mixed > 0 ? offered : [],
    hasSpaces,
    digitsAreTiles: withDigits > withPairs,
  };
}
