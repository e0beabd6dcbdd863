import type { Alphabet, Face } from './alphabet.ts';
import {
  ALL_LETTERS,
  countBits,
  DEAD_END,
  ENDS_WORD,
  endsWord,
  firstLetter,
  follow,
  lettersAfter,
  MAX_LETTERS,
  type WordGraph,
} from './word-graph.ts';

/** The smallest graph of some words. Their order and their repeats make no difference to it. */
export function buildWordGraph(alphabet: Alphabet, words: Iterable<readonly Face[]>): WordGraph {
  if (alphabet.length > MAX_LETTERS) throw new RangeError(`A word graph holds at most ${MAX_LETTERS} faces`);
  const keys = sortedKeys(alphabet, words);
  const register = nodeRegister();
  let next = 0;
  let wordCount = 0;

  /** Takes up every key that starts as the next one does, as far as `depth`. */
  function build(depth: number): number {
    const first = keys[next] ?? '';
    const prefix = first.slice(0, depth);
    let head = 0;
    if (depth > 0 && first.length === depth) {
      head = ENDS_WORD;
      wordCount++;
    }
    while (keys[next] === prefix) next++;

    const node = [head];
    for (let key = keys[next]; key?.startsWith(prefix); key = keys[next]) {
      head |= 1 << key.charCodeAt(depth);
      node.push(build(depth + 1));
    }
    node[0] = head;
    return head === 0 ? DEAD_END : register.placeOf(node);
  }

  const root = build(0);
  return { alphabet, nodes: register.nodes(), root, wordCount };
}

/** A key has one character a face, so that the native string sort gives the alphabet's order. */
function sortedKeys(alphabet: Alphabet, words: Iterable<readonly Face[]>): string[] {
  const letters = new Map(alphabet.map((face, letter) => [face, letter]));
  const letterOf = (face: Face): number => {
    const letter = letters.get(face);
    if (letter === undefined) throw new RangeError(`${face} is not in the alphabet`);
    return letter;
  };
  return Array.from(words, (faces) => String.fromCharCode(...faces.map(letterOf))).sort();
}

interface NodeRegister {
  /** Where an equal node lies. It is appended if there is none, so words that end alike share their endings. */
  readonly placeOf: (node: readonly number[]) => number;
  readonly nodes: () => Uint32Array;
}

/** An open-addressed hash table of places in the node array. Both arrays double together. */
function nodeRegister(): NodeRegister {
  let nodes = new Uint32Array(1024);
  let table = new Uint32Array(nodes.length);
  let length = DEAD_END + 1;

  const sizeAt = (place: number): number => 1 + countBits((nodes[place] ?? 0) & ALL_LETTERS);

  /** The slot that holds the equal of the node at `place`, or else the empty slot where it belongs. */
  function slotFor(place: number): number {
    const size = sizeAt(place);
    let hash = 0;
    for (let at = 0; at < size; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ (nodes[place + at] ?? 0), 0x9e3779b1);
    for (let slot = hash >>> Math.clz32(table.length - 1); ; slot = (slot + 1) % table.length) {
      const other = table[slot] ?? DEAD_END;
      let same = 0;
      while (same < size && nodes[other + same] === nodes[place + same]) same++;
      if (other === DEAD_END || same === size) return slot;
    }
  }

  function grow(): void {
    const larger = new Uint32Array(nodes.length * 2);
    larger.set(nodes);
    nodes = larger;
    table = new Uint32Array(nodes.length);
    for (let place = DEAD_END + 1; place < length; place += sizeAt(place)) table[slotFor(place)] = place;
  }

  return {
    placeOf(node) {
      if (length + node.length > nodes.length) grow();
      nodes.set(node, length);
      const slot = slotFor(length);
      if (table[slot] === DEAD_END) {
        table[slot] = length;
        length += node.length;
      }
      return table[slot] ?? DEAD_END;
    },
    nodes: () => nodes.slice(0, length),
  };
}

export function intersectGraphs(graph: WordGraph, filter: WordGraph): WordGraph {
  return filterGraph(graph, filter, true);
}

export function subtractGraph(graph: WordGraph, filter: WordGraph): WordGraph {
  return filterGraph(graph, filter, false);
}

/** The two graphs share an alphabet. They are walked together, node by node, so no word is spelt out. */
function filterGraph({ alphabet, nodes, root }: WordGraph, filter: WordGraph, keepsShared: boolean): WordGraph {
  const register = nodeRegister();
  const visited = new Map<number, number>();
  const wordsFrom = new Map([[DEAD_END, 0]]);

  function walk(node: number, filterNode: number): number {
    if (keepsShared && filterNode === DEAD_END) return DEAD_END;
    const pair = filterNode * nodes.length + node;
    const known = visited.get(pair);
    if (known !== undefined) return known;

    let head = endsWord(nodes, node) && endsWord(filter.nodes, filterNode) === keepsShared ? ENDS_WORD : 0;
    let words = head === 0 ? 0 : 1;
    const children: number[] = [];
    for (let rest = lettersAfter(nodes, node); rest !== 0; rest &= rest - 1) {
      const letter = firstLetter(rest);
      const child = walk(follow(nodes, node, letter), follow(filter.nodes, filterNode, letter));
      if (child === DEAD_END) continue;
      head |= 1 << letter;
      words += wordsFrom.get(child) ?? 0;
      children.push(child);
    }
    const place = head === 0 ? DEAD_END : register.placeOf([head, ...children]);
    visited.set(pair, place);
    wordsFrom.set(place, words);
    return place;
  }

  const start = walk(root, filter.root);
  return { alphabet, nodes: register.nodes(), root: start, wordCount: wordsFrom.get(start) ?? 0 };
}
