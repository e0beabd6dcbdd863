// A minimised word graph (DAWG) in one flat array. A letter is the index of a face in the alphabet, and a node is an
// index into the array:
//
//   nodes[node]          bits 0 to 29: the letters that may follow; bit 30: a word ends here
//   nodes[node + 1 ...]  the node that each of those letters leads to, lowest letter first
//
// So a search finds the letters worth trying with one AND against the tiles it holds. Node 0 is a dead end.
import type { Alphabet, Face } from './alphabet.ts';

export interface WordGraph {
  readonly alphabet: Alphabet;
  readonly nodes: Uint32Array;
  readonly root: number;
  readonly wordCount: number;
}

export const MAX_LETTERS = 30;
export const ENDS_WORD = 1 << MAX_LETTERS;
export const ALL_LETTERS = ENDS_WORD - 1;
export const DEAD_END = 0;

/** The letters that may follow, as a bit mask. */
export function lettersAfter(nodes: Uint32Array, node: number): number {
  return (nodes[node] ?? 0) & ALL_LETTERS;
}

export function endsWord(nodes: Uint32Array, node: number): boolean {
  return ((nodes[node] ?? 0) & ENDS_WORD) !== 0;
}

/** Where a letter leads: `DEAD_END` if no word goes on that way. */
export function follow(nodes: Uint32Array, node: number, letter: number): number {
  const letters = nodes[node] ?? 0;
  const bit = 1 << letter;
  return letters & bit ? (nodes[node + 1 + countBits(letters & (bit - 1))] ?? DEAD_END) : DEAD_END;
}

/** The lowest letter of a mask that is not empty. `mask &= mask - 1` then drops it. */
export function firstLetter(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function hasWord({ alphabet, nodes, root }: WordGraph, faces: readonly Face[]): boolean {
  let node = root;
  for (const face of faces) {
    const letter = alphabet.indexOf(face);
    if (letter < 0) return false;
    node = follow(nodes, node, letter);
  }
  return endsWord(nodes, node);
}

/** Visits every word in alphabetical order. The array of letters is reused from one visit to the next. */
export function forEachWord({ nodes, root }: WordGraph, visit: (letters: readonly number[]) => void): void {
  const letters: number[] = [];
  const walk = (node: number): void => {
    if (endsWord(nodes, node)) visit(letters);
    for (let rest = lettersAfter(nodes, node), slot = node + 1; rest !== 0; rest &= rest - 1, slot++) {
      letters.push(firstLetter(rest));
      walk(nodes[slot] ?? DEAD_END);
      letters.pop();
    }
  };
  walk(root);
}

/**
 * 64 bits that are the same for the same words, since a set of words has only one graph. It tells lists apart and
 * shows damage; it is no defence against forgery.
 */
export function fingerprintOf({ alphabet, nodes, root, wordCount }: WordGraph): readonly [number, number] {
  const faces = Array.from(alphabet.join(), (character) => character.charCodeAt(0));
  const preamble = Uint32Array.of(...faces, root, wordCount);
  const half = (factor: number): number => digest(nodes, factor, digest(preamble, factor, factor));
  return [half(0x9e3779b1), half(0x85ebca6b)];
}

/** Each step can be undone (the factor is odd), so a change to any one value always changes the result. */
function digest(values: Uint32Array, factor: number, start: number): number {
  let hash = start;
  for (let index = 0; index < values.length; index++) {
    hash = Math.imul(hash ^ (values[index] ?? 0), factor);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}
