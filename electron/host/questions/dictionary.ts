import { refuse, succeed } from '../../../shared/base/result.ts';
import {
  anagramsOf,
  ANY_RUN,
  parseQuery,
  wordsMatching,
  type SearchResult,
} from '../../../shared/dictionary/search.ts';
import type { Ruling, TwoLetterWord, WordEntry } from '../../../shared/protocol/dictionary.ts';
import type { QuestionAbout } from '../../../shared/protocol/questions.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import { spell, type Face } from '../../../shared/words/alphabet.ts';
import type { HouseWords } from '../../../shared/words/house-words.ts';
import { alphabetOf, BLANK, TILE_SETS } from '../../../shared/words/tile-sets.ts';
import { splitWords, verdictOn } from '../../../shared/words/verdict.ts';
import { LONGEST_WORD, type WordList } from '../../../shared/words/word-list.ts';
import type { HouseState } from '../state/house-state.ts';
import type { WordLibrary } from '../state/word-library.ts';
import type { Device } from '../store/records.ts';
import { mayLearnWords } from '../tables/access.ts';
import type { AccessContext, Outcome } from '../tables/context.ts';
import { isRude } from '../words/lists.ts';
import { meaningsIn } from './meanings.ts';

export const englishMeanings = meaningsIn();

export interface DictionaryContext extends AccessContext {
  readonly device: Device;
  readonly state: HouseState;
  readonly library: WordLibrary;
}

interface Dictionary {
  /** With the house words already in it. */
  readonly list: WordList;
  readonly houseWords: HouseWords;
  /** What an imported list's own file said of a word. */
  readonly ownDefinition: (word: string) => string | undefined;
}

interface ListChoice {
  readonly about: string;
  readonly table?: TableId | undefined;
  readonly list?: string | undefined;
}

/** Makes a handler that first checks that the device may look words up, and finds the list that the question names. */
export function withDictionary<Asked extends ListChoice, Value>(
  answer: (question: Asked, dictionary: Dictionary) => Outcome<Value>,
): (question: Asked, context: DictionaryContext) => Outcome<Value> {
  return (question, context) => {
    const { table, list } = question;
    const { device, state, library } = context;
    if (!mayLearnWords(device.id, context)) return refuse({ code: 'dictionary-shut' });
    const source = table === undefined ? library.current(list) : state.table(table);
    if (!source) return refuse({ code: table === undefined ? 'no-such-list' : 'no-such-table' });
    if (!library.hasWords(source.words)) return refuse({ code: 'no-word-list' });
    const words = library.wordList(source);
    // House words can ban every word of a short list. The judge can still call a word bad.
    if (words.graph.wordCount === 0 && question.about !== 'judge') return refuse({ code: 'no-word-list' });
    return answer(question, {
      list: words,
      houseWords: source.houseWords,
      ownDefinition: (word) => library.listStore.definition(source.words, word),
    });
  };
}

export function lookUpWord({ word }: QuestionAbout<'word'>, dictionary: Dictionary): Outcome<WordEntry> {
  const faces = parseQuery(word, dictionary.list.graph.alphabet, [], LONGEST_WORD);
  return faces.ok ? succeed(entryOf(faces.value, dictionary)) : faces;
}

export function findAnagrams({ letters }: QuestionAbout<'anagrams'>, { list }: Dictionary): Outcome<SearchResult> {
  const tiles = parseQuery(letters, list.graph.alphabet, [BLANK]);
  return tiles.ok ? succeed(anagramsOf(list.graph, tiles.value)) : tiles;
}

export function findPattern({ pattern }: QuestionAbout<'pattern'>, { list }: Dictionary): Outcome<SearchResult> {
  const parsed = parseQuery(pattern, list.graph.alphabet, [BLANK, ANY_RUN]);
  return parsed.ok ? succeed(wordsMatching(list.graph, parsed.value)) : parsed;
}

export function listTwoLetterWords(
  _: QuestionAbout<'two-letter-words'>,
  dictionary: Dictionary,
): Outcome<TwoLetterWord[]> {
  const { words } = wordsMatching(dictionary.list.graph, [BLANK, BLANK], { most: Infinity });
  return succeed(words.map(({ faces }) => ({ faces, gloss: glossOf(entryOf(faces, dictionary)).gloss })));
}

export function judgeWords({ line, naming }: QuestionAbout<'judge'>, { list }: Dictionary): Outcome<Ruling> {
  const { words, good, named } = verdictOn(splitWords(line), list.graph.alphabet, list.has);
  if (words.length === 0) return refuse({ code: 'nothing-to-judge' });
  return succeed({ words, good, named: naming ? named : [], list: list.name });
}

/** It goes by no table's list, so it is answered even where the dictionary is shut. */
export function findRudeWords({ words, language }: QuestionAbout<'rude-words'>): Outcome<string[]> {
  const alphabet = alphabetOf(TILE_SETS[language]);
  return succeed(words.filter((word) => isRude(spell(word, alphabet) ?? [], language)));
}

/** A word's meaning in one line: its list's own, or else the likeliest, which may be that of its stem. */
export function glossOf({ own, meanings }: Partial<Pick<WordEntry, 'own' | 'meanings'>>): {
  gloss: string | null;
  stem: string | null;
} {
  const meaning = own ? undefined : meanings?.[0];
  return { gloss: own ?? meaning?.senses[0]?.gloss ?? null, stem: meaning?.from?.stem ?? null };
}

function entryOf(faces: readonly Face[], { list, houseWords, ownDefinition }: Dictionary): WordEntry {
  const word = faces.join('');
  return {
    faces,
    good: list.has(faces),
    ruling: (['added', 'banned'] as const).find((ruling) => houseWords[ruling].includes(word)) ?? null,
    list: list.name,
    language: list.language,
    own: ownDefinition(word) ?? null,
    meanings: list.language === 'english' ? englishMeanings(word) : [],
  };
}
