import { refuse, succeed } from '../../../shared/base/result.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { ProposedWord } from '../../../shared/protocol/views.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import { houseWordCount, playableWord, withRuling, type HouseWords } from '../../../shared/words/house-words.ts';
import { alphabetOf, TILE_SETS } from '../../../shared/words/tile-sets.ts';
import { rejudged } from './play.ts';
import type { CommandContext, Outcome } from './scene.ts';
import type { Table } from './table.ts';

export function readWord(typed: string, language: Language): Outcome<string> {
  const word = playableWord(typed, alphabetOf(TILE_SETS[language]));
  return word === undefined ? refuse({ code: 'cannot-be-a-word' }) : succeed(word);
}

/** The word list is never asked, so a vote tells nobody whether the word was good already. */
export function mayVoteIn(table: Table, { word, forGood }: ProposedWord, { library }: CommandContext): Outcome {
  const amendments = [table.houseWords, ...(forGood ? [library.houseWords(table.words.language)] : [])];
  const overflows = (words: HouseWords): boolean =>
    houseWordCount(withRuling(words, word, 'added')) > LIMITS.houseWords;
  if (amendments.some(({ banned }) => banned.includes(word))) return refuse({ code: 'word-banned' });
  return amendments.some(overflows) ? refuse({ code: 'too-many-words', limit: LIMITS.houseWords }) : succeed(table);
}

export function voteIn(table: Table, { word, forGood }: ProposedWord, scene: CommandContext): Table {
  if (forGood) scene.keepWord(table.words.language, word);
  const votedWords = [...new Set([...table.votedWords, word])];
  return rejudged({ ...table, houseWords: withRuling(table.houseWords, word, 'added'), votedWords }, scene);
}
