import { statSync } from 'node:fs';
import { findAnagrams, findPattern, lookUpWord } from '../../electron/host/questions/dictionary.ts';
import { meaningsPath } from '../../electron/host/questions/meanings.ts';
import { WORDS_FOLDER } from '../../electron/host/system/paths.ts';
import { builtInList } from '../../electron/host/words/lists.ts';
import { coverageOf } from '../../scripts/word-data/meanings/coverage.ts';
import type { QuestionAbout } from '../../shared/protocol/questions.ts';
import { NO_HOUSE_WORDS } from '../../shared/words/house-words.ts';
import { COMMONNESS_LEVELS } from '../../shared/words/lexicon.ts';
import type { WordList } from '../../shared/words/word-list.ts';
import { percentile, type Figure } from '../harness/figures.ts';

type LookUp = QuestionAbout<'word' | 'anagrams' | 'pattern'>;

/** Searches that walk as much of the word graph as any can. */
const HARDEST: LookUp[] = [
  ...['?'.repeat(30), 'aeinorstlcdemia??', 'aaeeiioounnrrsstlcdmpgbf??????'].map(
    (letters) => ({ about: 'anagrams', letters }) as const,
  ),
  ...['*qj', '*a*e*i*o*u*q', '*?*?*?*?*?*?*?*?*?*?*?*?*?*?*j', `*a${'?'.repeat(8)}q*`].map(
    (pattern) => ({ about: 'pattern', pattern }) as const,
  ),
];

function isAnswered(question: LookUp, list: WordList): boolean {
  const dictionary = { list, houseWords: NO_HOUSE_WORDS, ownDefinition: () => undefined };
  if (question.about === 'word') return lookUpWord(question, dictionary).ok;
  return (question.about === 'anagrams' ? findAnagrams(question, dictionary) : findPattern(question, dictionary)).ok;
}

function timeOf(question: LookUp, list: WordList): number {
  const began = performance.now();
  if (!isAnswered(question, list)) throw new Error('It was refused');
  return performance.now() - began;
}

export function benchDictionary(): Figure[] {
  const [english, spanish] = [builtInList('english'), builtInList('spanish')];
  const first = timeOf({ about: 'word', word: 'mice' }, english);
  const later = ['went', 'apple', 'zebra', 'quickly', 'boxes'].map((word) => timeOf({ about: 'word', word }, english));
  const searches = [english, spanish].flatMap((list) => HARDEST.map((question) => timeOf(question, list)));
  return [
    { name: 'Meanings: size of the file', value: statSync(meaningsPath(WORDS_FOLDER)).size / 2 ** 20, unit: 'MB' },
    ...[...COMMONNESS_LEVELS, null].map(coverageOf).map(({ level, words, defined }) => ({
      name: `Meanings: of ${words.toLocaleString('en')} words ${level === null ? 'in all' : `to level ${level}`}, without one`,
      value: (100 * (words - defined)) / words,
      unit: '%',
    })),
    { name: 'Dictionary: the first look-up, which reads the file', value: first, unit: 'ms' },
    { name: 'Dictionary: a later look-up, median', value: percentile(later, 0.5), unit: 'ms' },
    { name: 'Dictionary: the slowest of the hardest searches', value: Math.max(...searches), unit: 'ms', atMost: 100 },
  ];
}
