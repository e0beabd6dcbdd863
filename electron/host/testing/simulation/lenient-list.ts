import { range } from '../../../../shared/base/lists.ts';
import type { Language } from '../../../../shared/words/alphabet.ts';
import { alphabetOf, TILE_SETS } from '../../../../shared/words/tile-sets.ts';
import { buildWordGraph, intersectGraphs } from '../../../../shared/words/word-graph-builder.ts';
import { ENDS_WORD, type WordGraph } from '../../../../shared/words/word-graph.ts';
import { wordListFromGraph, type WordList } from '../../../../shared/words/word-list.ts';

const STATES = 7;

/** Six strings in seven are words, so that tiles laid at random make a game. Its graph is a ring of seven nodes. */
export function lenientList(language: Language): WordList {
  const alphabet = alphabetOf(TILE_SETS[language]);
  const nodeOf = (state: number): number => 1 + (state % STATES) * (alphabet.length + 1);
  const nodes = range(STATES).flatMap((state) => [
    (state === 0 ? 0 : ENDS_WORD) | (2 ** alphabet.length - 1),
    ...alphabet.map((_, letter) => nodeOf(3 * state + letter)),
  ]);
  const graph = { alphabet, nodes: Uint32Array.from([0, ...nodes]), root: nodeOf(0), wordCount: 1_000_000 };
  return wordListFromGraph(language, 'Lenient', graph);
}

const pairs = new Map<Language, WordGraph>();

/** As much of a list as a computer player can search in no time. */
export function twoTileWordsOf({ language, name, graph }: WordList): WordList {
  if (!pairs.has(language)) {
    const all = graph.alphabet.flatMap((first) => graph.alphabet.map((second) => [first, second]));
    pairs.set(language, buildWordGraph(graph.alphabet, all));
  }
  return wordListFromGraph(language, name, intersectGraphs(pairs.get(language)!, graph));
}
