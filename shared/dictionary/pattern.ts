// The word graph is walked once, with every place that the pattern may have reached held as the bits of one number. So
// a pattern with many stars costs no more than one with few, and no word is met twice.
import { itemAt } from '../base/lists.ts';
import type { Face } from '../words/alphabet.ts';
import { BLANK } from '../words/tile-sets.ts';
import { DEAD_END, endsWord, firstLetter, lettersAfter, type WordGraph } from '../words/word-graph.ts';
import { MAX_FOUND, MAX_SEARCH_STEPS, type FoundWord, type SearchResult } from './found.ts';
import { ANY_RUN } from './query.ts';

/** The words that fit, in the alphabet's order. A blank is any one tile. */
export function wordsMatching(
  { alphabet, nodes, root }: WordGraph,
  given: readonly Face[],
  { most = MAX_FOUND, steps = MAX_SEARCH_STEPS } = {},
): SearchResult {
  const pattern = given.filter((mark, place) => mark !== ANY_RUN || given[place - 1] !== ANY_RUN);
  const placesOf = (...marks: Face[]): number =>
    pattern.reduce((places, mark, place) => (marks.includes(mark) ? places | (1 << place) : places), 0);
  const stars = placesOf(ANY_RUN);
  const fitting = Int32Array.from(alphabet, (face) => placesOf(face, BLANK));
  const end = 1 << pattern.length;
  const orPastStars = (places: number): number => places | ((places & stars) << 1);

  // Words share their endings, so a node is reached many times. These are the places known to lead nowhere from it.
  const barren = new Int32Array(nodes.length);
  const words: FoundWord[] = [];
  const faces: Face[] = [];
  let stepsLeft = steps;

  function walk(node: number, places: number): void {
    const before = words.length;
    if (places & end && endsWord(nodes, node)) words.push({ faces: [...faces], blanks: [] });
    for (let rest = lettersAfter(nodes, node), slot = node + 1; rest !== 0; rest &= rest - 1, slot++) {
      if (words.length > most || --stepsLeft < 0) return;
      const letter = firstLetter(rest);
      const next = nodes[slot] ?? DEAD_END;
      const reached = orPastStars(((places & (fitting[letter] ?? 0)) << 1) | (places & stars)) & ~(barren[next] ?? 0);
      if (reached === 0) continue;
      faces.push(itemAt(alphabet, letter));
      walk(next, reached);
      faces.pop();
    }
    if (words.length === before) barren[node] = (barren[node] ?? 0) | places;
  }

  walk(root, orPastStars(1));
  return { words: words.slice(0, most), total: words.length > most || stepsLeft < 0 ? null : words.length };
}
