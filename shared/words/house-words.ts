import { spell, type Alphabet } from './alphabet.ts';
import { DEAD_END, ENDS_WORD, firstLetter, follow, hasWord, lettersAfter, type WordGraph } from './word-graph.ts';
import { LONGEST_WORD, SHORTEST_WORD, wordListFromGraph, type WordList } from './word-list.ts';

/** How a house differs from a word list. The words are as the tiles spell them, and none is in both lists. */
export interface HouseWords {
  readonly added: readonly string[];
  readonly banned: readonly string[];
}

export type WordRuling = keyof HouseWords;

export const NO_HOUSE_WORDS: HouseWords = { added: [], banned: [] };

/** A typed word as the tiles spell it, or nothing if they could never make it. */
export function playableWord(typed: string, alphabet: Alphabet): string | undefined {
  const faces = spell(typed.trim(), alphabet);
  return faces && faces.length >= SHORTEST_WORD && faces.length <= LONGEST_WORD ? faces.join('') : undefined;
}

export function houseWordCount({ added, banned }: HouseWords): number {
  return added.length + banned.length;
}

/** With `null`, the list decides the word again. */
export function withRuling(words: HouseWords, word: string, ruling: WordRuling | null): HouseWords {
  const ruled = (as: WordRuling): string[] =>
    [...words[as].filter((other) => other !== word), ...(as === ruling ? [word] : [])].sort();
  return { added: ruled('added'), banned: ruled('banned') };
}

/** The list as the house plays it, for the judge, the computer players and the dictionary alike. */
export function withHouseWords(list: WordList, words: HouseWords): WordList {
  return houseWordCount(words) === 0
    ? list
    : wordListFromGraph(list.language, list.name, amendedGraph(list.graph, words));
}

/**
 * Nodes are shared between words, so none is changed: each word's path is copied to the end of the array. The graph is
 * then no longer the smallest, but it takes a millisecond to make where a fresh one would stall every table.
 */
function amendedGraph(graph: WordGraph, { added, banned }: HouseWords): WordGraph {
  const { alphabet } = graph;
  const changes = [...added.map((word) => ({ word, good: true })), ...banned.map((word) => ({ word, good: false }))]
    .map(({ word, good }) => ({ faces: spell(word, alphabet) ?? [], good }))
    .filter(({ faces, good }) => faces.length > 0 && hasWord(graph, faces) !== good);

  let length = graph.nodes.length;
  const room = changes.reduce((total, { faces }) => total + (faces.length + 1) * (alphabet.length + 1), 0);
  const nodes = new Uint32Array(length + room);
  nodes.set(graph.nodes);

  function copyPath(node: number, [letter, ...rest]: readonly number[], good: boolean): number {
    const changed = letter === undefined ? DEAD_END : copyPath(follow(nodes, node, letter), rest, good);
    const bit = letter === undefined ? 0 : 1 << letter;
    const letters = (lettersAfter(nodes, node) & ~bit) | (changed === DEAD_END ? 0 : bit);
    const ends = letter === undefined ? (good ? ENDS_WORD : 0) : (nodes[node] ?? 0) & ENDS_WORD;
    if ((letters | ends) === 0) return DEAD_END;

    const copy = length++;
    nodes[copy] = letters | ends;
    for (let left = letters; left !== 0; left &= left - 1) {
      const next = firstLetter(left);
      nodes[length++] = next === letter ? changed : follow(nodes, node, next);
    }
    return copy;
  }

  let { root, wordCount } = graph;
  for (const { faces, good } of changes) {
    const letters = faces.map((face) => alphabet.indexOf(face));
    root = copyPath(root, letters, good);
    wordCount += good ? 1 : -1;
  }
  return { alphabet, nodes: nodes.slice(0, length), root, wordCount };
}
