import { refuse, succeed, type Result } from '../../../shared/base/result.ts';
import { anagramsOf, ANY_RUN, parseQuery, wordsMatching } from '../../../shared/dictionary/search.ts';
import type { JudgeMessage } from '../../../shared/protocol/client-messages.ts';
import type { DictionaryAnswers, DictionaryQuestion, WordEntry } from '../../../shared/protocol/dictionary.ts';
import type { Ruling } from '../../../shared/protocol/host-messages.ts';
import type { Refusal } from '../../../shared/protocol/refusals.ts';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import type { HouseWords } from '../../../shared/words/house-words.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { splitWords, verdictOn } from '../../../shared/words/verdict.ts';
import { LONGEST_WORD, type WordList } from '../../../shared/words/word-list.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { gameOf, holdsSeat, isAttended, isSeated, statusOf, type Table } from '../tables/table.ts';
import { meaningsIn, type Meanings } from './meanings.ts';

export interface Sources {
  /** With the house words already in it. */
  readonly list: WordList;
  readonly houseWords: HouseWords;
  /** What an imported list's own file said of a word. */
  readonly ownDefinition: (word: string) => string | undefined;
}

type Answer = Result<DictionaryAnswers[keyof DictionaryAnswers], Refusal>;

const BUILT_IN = meaningsIn();

export function answerDictionary(question: DictionaryQuestion, sources: Sources, english = BUILT_IN): Answer {
  const { graph } = sources.list;
  if (graph.wordCount === 0) return refuse({ code: 'no-word-list' });
  const entryOf = (faces: readonly Face[]): WordEntry => entry(faces, sources, english);

  switch (question.about) {
    case 'word': {
      const faces = parseQuery(question.word, graph.alphabet, [], LONGEST_WORD);
      return faces.ok ? succeed(entryOf(faces.value)) : faces;
    }
    case 'anagrams': {
      const tiles = parseQuery(question.letters, graph.alphabet, [BLANK]);
      return tiles.ok ? succeed(anagramsOf(graph, tiles.value)) : tiles;
    }
    case 'pattern': {
      const pattern = parseQuery(question.pattern, graph.alphabet, [BLANK, ANY_RUN]);
      return pattern.ok ? succeed(wordsMatching(graph, pattern.value)) : pattern;
    }
    case 'two-letter-words': {
      const entries = wordsMatching(graph, [BLANK, BLANK], { most: Infinity }).words.map(({ faces }) => entryOf(faces));
      return succeed(
        entries.map(({ faces, own, meanings }) => ({ faces, gloss: own ?? meanings?.[0]?.senses[0]?.gloss ?? null })),
      );
    }
  }
}

function entry(faces: readonly Face[], { list, houseWords, ownDefinition }: Sources, english: Meanings): WordEntry {
  const word = faces.join('');
  return {
    faces,
    good: list.has(faces),
    ruling: (['added', 'banned'] as const).find((ruling) => houseWords[ruling].includes(word)) ?? null,
    list: list.name,
    language: list.language,
    own: ownDefinition(word) ?? null,
    meanings: list.language === 'english' ? english(word) : [],
  };
}

/** A game that nobody is at, and that has not moved for this long, has been put aside. */
const PUT_ASIDE_AFTER_MS = 10 * 60_000;

/**
 * Whether the device is playing a game whose rules forbid it to look words up. To pause, or to step away from the table
 * for a moment, is still to be playing.
 */
export function isBarredFromDictionary(
  device: DeviceId,
  tables: readonly Table[],
  { presence, wall }: Pick<CommandContext, 'presence' | 'wall'>,
): boolean {
  return tables
    .filter((table) => statusOf(table) === 'playing' && isSeated(table, device))
    .filter((table) => isAttended(table, presence) || wall - table.playedAt < PUT_ASIDE_AFTER_MS)
    .some((table) => {
      const barred = gameOf(table).barredFromDictionary?.(table.live?.state) ?? [];
      return barred.some((seat) => holdsSeat(table, device, seat));
    });
}

export function ruleOn({ line, naming }: JudgeMessage, list: WordList): Outcome<Ruling> {
  const { words, good, named } = verdictOn(splitWords(line), list.graph.alphabet, list.has);
  if (words.length === 0) return refuse({ code: 'nothing-to-judge' });
  return succeed({ words, good, named: naming ? named : [], list: list.name });
}
