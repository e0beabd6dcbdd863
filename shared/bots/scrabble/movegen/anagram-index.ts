// Every word that fits on a board, in a hash table by its key: the sum of a fixed number for each of its letters.
// Anagrams share a key, and the key of some tiles from a rack and some on the board is found by adding. Now and then
// other words share it too, so a word that is found must still be checked against the tiles.
import { range } from '../../../base/lists.ts';
import { seededRandom } from '../../../base/random.ts';
import { forEachWord, type WordGraph } from '../../../words/word-graph.ts';
import { LETTER, MAX_BOARD_LINES } from './cells.ts';

const random = seededRandom(1);
/** The last four bits of each are 0001, so those of a word's key are its length. */
export const LETTER_KEYS = Int32Array.from(range(LETTER + 1), () => (random(2 ** 28) << 4) | 1);

export function lengthOfKey(key: number): number {
  return key & 15;
}

/** A word is four numbers: its key, and then its letters, five bits each and five to a number. */
export const WORD_SIZE = 4;

export interface AnagramIndex {
  /** A key's bucket is `key >>> shift`. */
  readonly shift: number;
  /** By bucket: the `filterBits` of all its keys. It rules out most keys of no word, and is small enough to stay cached. */
  readonly filter: Int32Array;
  /** By bucket: where its words begin. */
  readonly starts: Int32Array;
  readonly words: Int32Array;
}

/** A shift counts only its lowest five bits. */
export function filterBits(key: number): number {
  return (1 << (key >> 4)) | (1 << (key >> 9));
}

export function letterOf(words: Int32Array, word: number, place: number): number {
  return ((words[word + 1 + ((place / 5) | 0)] ?? 0) >> (5 * (place % 5))) & LETTER;
}

const indexes = new WeakMap<WordGraph, AnagramIndex>();

/** It is built when first asked for, and lasts as long as the graph. */
export function anagramIndexOf(graph: WordGraph): AnagramIndex {
  const index = indexes.get(graph) ?? buildIndex(graph);
  indexes.set(graph, index);
  return index;
}

/** A counting sort: one pass sizes the buckets, and the next fills each from its end. */
function buildIndex(graph: WordGraph): AnagramIndex {
  const shift = Math.clz32(graph.wordCount | 2) + 1;
  const filter = new Int32Array(2 ** (32 - shift));
  const starts = new Int32Array(filter.length + 1);
  forEachKeyedWord(graph, (key) => {
    filter[key >>> shift] = (filter[key >>> shift] ?? 0) | filterBits(key);
    starts[key >>> shift] = (starts[key >>> shift] ?? 0) + WORD_SIZE;
  });

  let size = 0;
  for (let bucket = 0; bucket < starts.length; bucket++) starts[bucket] = size += starts[bucket] ?? 0;
  const words = new Int32Array(size);
  forEachKeyedWord(graph, (key, letters) => {
    const word = (starts[key >>> shift] = (starts[key >>> shift] ?? 0) - WORD_SIZE);
    words[word] = key;
    for (let place = 0; place < letters.length; place++) {
      const at = word + 1 + ((place / 5) | 0);
      words[at] = (words[at] ?? 0) | ((letters[place] ?? 0) << (5 * (place % 5)));
    }
  });
  return { shift, filter, starts, words };
}

function forEachKeyedWord(graph: WordGraph, visit: (key: number, letters: readonly number[]) => void): void {
  forEachWord(graph, (letters) => {
    let key = 0;
    for (const letter of letters) key = (key + (LETTER_KEYS[letter] ?? 0)) | 0;
    if (letters.length <= MAX_BOARD_LINES) visit(key, letters);
  });
}
