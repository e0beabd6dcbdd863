import type { Alphabet, Face } from './alphabet.ts';
import { intersectGraphs, subtractGraph } from './word-graph-builder.ts';
import { DEAD_END, ENDS_WORD, hasWord, type WordGraph } from './word-graph.ts';
import { wordListFromGraph, type WordList } from './word-list.ts';

/** How common a word is, commonest first. The numbers are SCOWL's, and other languages' levels are cut to match. */
export const COMMONNESS_LEVELS = [10, 20, 35, 50, 60] as const;
export type Commonness = (typeof COMMONNESS_LEVELS)[number];

/** The rarest words that a hint prefers, in either game. */
export const HINT_COMMONNESS: Commonness = 35;

/** A list with fewer everyday words than this is somebody's own choice of words, and is used whole. */
const MIN_EVERYDAY_WORDS = 1000;

/** What is known of a language's words, whichever list they are in. Plain data. */
export interface WordUsage {
  readonly rude: WordGraph;
  /** The words up to each level, commonest first. German has none. */
  readonly everyday: readonly { readonly level: number; readonly graph: WordGraph }[];
}

/** A table's word list, as computer players and hints use it. None of this ever judges a person's word. */
export interface Lexicon {
  readonly list: WordList;
  readonly isRude: (faces: readonly Face[]) => boolean;
  /** The words that are not rude, up to a level, or all of them for `null`. */
  readonly vocabulary: (commonness: number | null) => WordList;
}

export function lexiconOf(list: WordList, usage: WordUsage): Lexicon {
  const made = new Map<number | null, WordList>();
  const vocabulary = (commonness: number | null): WordList => {
    const known =
      made.get(commonness) ?? wordListFromGraph(list.language, list.name, vocabularyGraph(list, usage, commonness));
    made.set(commonness, known);
    return known;
  };
  return { list, vocabulary, isRude: (faces) => hasWord(usage.rude, faces) };
}

function vocabularyGraph({ graph }: WordList, { rude, everyday }: WordUsage, commonness: number | null): WordGraph {
  if (commonness === null) return subtractGraph(graph, rude);
  const ranked = everyday.findLast(({ level }) => level <= commonness) ?? everyday[0];
  const common = intersectGraphs(graph, ranked?.graph ?? shortWords(graph.alphabet, longestAt(commonness)));
  return subtractGraph(common.wordCount < MIN_EVERYDAY_WORDS ? graph : common, rude);
}

/** Where words have no ranking, length stands in for rarity: 6 tiles at level 10, and one more for every 10. */
function longestAt(commonness: number): number {
  return 5 + Math.ceil(commonness / 10);
}

/** Every string of up to so many tiles. */
function shortWords(alphabet: Alphabet, longest: number): WordGraph {
  const nodes = [0, ENDS_WORD];
  let root = DEAD_END + 1;
  for (let length = 0; length < longest; length++) {
    const shorter = root;
    root = nodes.length;
    nodes.push(ENDS_WORD | (2 ** alphabet.length - 1), ...alphabet.map(() => shorter));
  }
  return { alphabet, nodes: Uint32Array.from(nodes), root, wordCount: Infinity };
}
