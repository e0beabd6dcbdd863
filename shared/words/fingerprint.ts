import type { WordGraph } from './word-graph.ts';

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
