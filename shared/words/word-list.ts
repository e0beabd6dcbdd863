import { spell, type Alphabet, type Face, type Language } from './alphabet.ts';
import { alphabetOf, TILE_SETS } from './tile-sets.ts';
import { buildWordGraph } from './word-graph-builder.ts';
import { fingerprintOf, hasWord, type WordGraph } from './word-graph.ts';
import type { WordListName } from './word-list-name.ts';

export interface WordList extends WordListName {
  readonly has: (faces: readonly Face[]) => boolean;
  readonly graph: WordGraph;
}

/** One tile alone is never a word. */
export const SHORTEST_WORD = 2;
/** Longer than any real word: a line past this is something else. */
export const LONGEST_WORD = 64;

export function wordListFromGraph(language: Language, name: string, graph: WordGraph): WordList {
  const hash = fingerprintOf(graph)
    .map((half) => half.toString(16).padStart(8, '0'))
    .join('');
  return { language, name, hash, graph, has: (faces) => hasWord(graph, faces) };
}

/** A list of some words, in any case and with any accents. Those that the tiles cannot spell are left out. */
export function wordListOf(language: Language, name: string, words: Iterable<string>): WordList {
  const alphabet = alphabetOf(TILE_SETS[language]);
  return wordListFromGraph(language, name, buildWordGraph(alphabet, spellings(words, alphabet)));
}

function* spellings(words: Iterable<string>, alphabet: Alphabet): Generator<Face[]> {
  for (const word of words) {
    const faces = spell(word, alphabet);
    if (faces && faces.length >= SHORTEST_WORD) yield faces;
  }
}
