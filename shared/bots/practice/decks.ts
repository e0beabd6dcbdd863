// The cards of each word drill, in the order in which they are worth learning.
import { itemAt, range, sum } from '../../base/lists.ts';
import { wordsMatching } from '../../dictionary/search.ts';
import type { WordDrill } from '../../protocol/practice.ts';
import { RACK_SIZE } from '../../scrabble/constants.ts';
import { HINT_COMMONNESS, type Lexicon } from '../../words/lexicon.ts';
import { allTiles, BLANK, TILE_SETS, type TileSet } from '../../words/tile-sets.ts';
import { SHORTEST_WORD } from '../../words/word-list.ts';
import { anagramId, cardId, isQWithoutU, LONGEST_HOOKED, wordCard, type Word } from './word-cards.ts';

const MAX_CARDS = 500;
/** A word with more hooks on one side would make a slow card. */
const MAX_HOOKS = 5;

export type Decks = Readonly<Record<WordDrill, readonly string[]>>;

export function decksOf(lexicon: Lexicon): Decks {
  const { list, isRude } = lexicon;
  const tileSet = TILE_SETS[list.language];
  const bagSize = allTiles(tileSet).length;
  const answersTo = (drill: WordDrill, id: string): number => wordCard(drill, id, lexicon)?.answers.length ?? 0;
  const words = range(RACK_SIZE + 1)
    .slice(SHORTEST_WORD)
    .flatMap((length) => {
      const pattern = range(length).map(() => BLANK);
      return wordsMatching(list.graph, pattern, { most: Infinity, steps: Infinity }).words.map(({ faces }) => faces);
    })
    .filter((word) => !isRude(word));
  const anagrams = (found: readonly Word[]): Word[] => [...new Set(found.map(anagramId))].map((id) => id.split(' '));
  const likeliest = (found: readonly Word[]): Word[] =>
    sortedBy(found, (word) => -waysToDraw(word, tileSet) / choose(bagSize, word.length));

  const starts = list.graph.alphabet.map((letter) => cardId([letter, BLANK]));
  const everyday = lexicon.vocabulary(HINT_COMMONNESS);
  const stems = likeliest(words.filter((word) => word.length <= LONGEST_HOOKED));
  const hooks: string[] = [];
  for (const stem of sortedBy(stems, (word) => (everyday.has(word) ? 0 : 1))) {
    if (hooks.length >= MAX_CARDS) break;
    for (const id of [cardId([BLANK, ...stem]), cardId([...stem, BLANK])]) {
      const answers = answersTo('hooks', id);
      if (answers > 0 && answers <= MAX_HOOKS) hooks.push(id);
    }
  }

  return {
    // The letters with the fewest words are the hardest to be rid of.
    'two-letter-words': sortedBy(
      starts.filter((id) => answersTo('two-letter-words', id) > 0),
      (id) => answersTo('two-letter-words', id),
    ),
    'q-without-u': likeliest(anagrams(words.filter(isQWithoutU)))
      .slice(0, MAX_CARDS)
      .map(cardId),
    hooks: hooks.slice(0, MAX_CARDS),
    bingos: likeliest(anagrams(words.filter((word) => word.length === RACK_SIZE)))
      .filter((tiles, place) => place < MAX_CARDS && waysToDraw(tiles, tileSet) > 0)
      .map(cardId),
  };
}

/** How many different handfuls from a full bag spell the word, blanks included. */
export function waysToDraw(word: Word, { letters, blanks }: TileSet): number {
  // By the number of blanks that stand in for the letters so far.
  let ways = range(blanks + 1).map((used): number => (used === 0 ? 1 : 0));
  for (const letter of new Set(word)) {
    const wanted = word.filter((face) => face === letter).length;
    const inBag = letters.find(({ face }) => face === letter)?.count ?? 0;
    const before = ways;
    ways = before.map((_, used) =>
      sum(range(Math.min(used, wanted) + 1).map((here) => itemAt(before, used - here) * choose(inBag, wanted - here))),
    );
  }
  return sum(ways.map((count, used) => count * choose(blanks, used)));
}

function choose(from: number, count: number): number {
  return count === 0 ? 1 : (from * choose(Math.max(from - 1, 0), count - 1)) / count;
}

function sortedBy<Item>(items: readonly Item[], rank: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, rank: rank(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
