// Searches of a word list, by anagram and by pattern, and the parsing of what was typed for them.
import { itemAt } from '../base/lists.ts';
import { refuse, succeed, type Result } from '../base/result.ts';
import { fold, spell, type Alphabet, type Face } from '../words/alphabet.ts';
import { BLANK } from '../words/tile-sets.ts';
import { DEAD_END, endsWord, firstLetter, follow, lettersAfter, type WordGraph } from '../words/word-graph.ts';

/** The most words in one answer. */
export const MAX_FOUND = 500;

/** The most steps through the word graph for one search, since the host's games wait while it runs. */
const MAX_SEARCH_STEPS = 400_000;

interface FoundWord {
  readonly faces: readonly Face[];
  /** The places in the word that a blank fills. */
  readonly blanks: readonly number[];
}

export interface SearchResult {
  readonly words: readonly FoundWord[];
  /** How many there are in all, which may be more than an answer holds. `null` if the search stopped before its end. */
  readonly total: number | null;
}

/** In a pattern, any run of tiles or none. */
export const ANY_RUN = '*';

/** The most tiles and marks in a search. It is a bit short of 32, since a pattern's places are bits of a number. */
const MAX_QUERY_LENGTH = 30;

export type QueryRefusal =
  | { readonly code: 'nothing-to-look-up' }
  | { readonly code: 'not-a-tile'; readonly typed: string }
  | { readonly code: 'query-too-long'; readonly limit: number };

/**
 * The tiles that were typed, with any of the allowed `marks` among them. A dot or an underscore is a blank too, as
 * crossword solvers write it. A space separates tiles, so that Spanish `C H` is two and `CH` is one.
 */
export function parseQuery(
  typed: string,
  alphabet: Alphabet,
  marks: readonly string[],
  limit = MAX_QUERY_LENGTH,
): Result<Face[], QueryRefusal> {
  const faces: Face[] = [];
  for (const [piece] of typed.matchAll(/[\p{L}\p{M}]+|\S/gu)) {
    const mark = /^[._]$/.test(piece) ? BLANK : piece;
    const tiles = marks.includes(mark) ? [mark] : spell(piece, alphabet);
    if (!tiles) return refuse({ code: 'not-a-tile', typed: firstUnknownLetter(piece, alphabet) });
    faces.push(...tiles);
  }
  if (faces.length === 0) return refuse({ code: 'nothing-to-look-up' });
  return faces.length > limit ? refuse({ code: 'query-too-long', limit }) : succeed(faces);
}

function firstUnknownLetter(piece: string, alphabet: Alphabet): string {
  return Array.from(fold(piece, alphabet)).find((letter) => !alphabet.includes(letter)) ?? piece;
}

/** The words that some or all of the tiles make: longest first, and then in the alphabet's order. */
export function anagramsOf(
  { alphabet, nodes, root }: WordGraph,
  tiles: readonly Face[],
  steps = MAX_SEARCH_STEPS,
): SearchResult {
  const held = Int32Array.from(alphabet, (face) => tiles.filter((tile) => tile === face).length);
  const byLength = tiles.map((): FoundWord[] => []);
  const faces: Face[] = [];
  const blanks: number[] = [];
  const blankCount = tiles.filter((tile) => tile === BLANK).length;
  let stepsLeft = steps;
  let total = 0;

  // A blank is spent only where no real tile is left, so each word is met once.
  function walk(node: number, heldLetters: number): void {
    if (endsWord(nodes, node)) {
      const found = itemAt(byLength, faces.length - 1);
      if (found.length < MAX_FOUND) found.push({ faces: [...faces], blanks: [...blanks] });
      total++;
    }
    let rest = lettersAfter(nodes, node) & (blanks.length < blankCount ? ~0 : heldLetters);
    for (; rest !== 0 && --stepsLeft >= 0; rest &= rest - 1) {
      const letter = firstLetter(rest);
      const count = held[letter] ?? 0;
      if (count === 0) blanks.push(faces.length);
      else held[letter] = count - 1;
      faces.push(itemAt(alphabet, letter));
      walk(follow(nodes, node, letter), count === 1 ? heldLetters & ~(1 << letter) : heldLetters);
      faces.pop();
      if (count === 0) blanks.pop();
      else held[letter] = count;
    }
  }

  const heldLetters = held.reduce((letters, count, letter) => (count > 0 ? letters | (1 << letter) : letters), 0);
  walk(root, heldLetters);
  return { words: byLength.reverse().flat().slice(0, MAX_FOUND), total: stepsLeft < 0 ? null : total };
}

// The word graph is walked once, with every place that the pattern may have reached held as the bits of one number. So
// a pattern with many stars costs no more than one with few, and no word is met twice.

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
  const deadPlaces = new Int32Array(nodes.length);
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
      const reached =
        orPastStars(((places & (fitting[letter] ?? 0)) << 1) | (places & stars)) & ~(deadPlaces[next] ?? 0);
      if (reached === 0) continue;
      faces.push(itemAt(alphabet, letter));
      walk(next, reached);
      faces.pop();
    }
    if (words.length === before) deadPlaces[node] = (deadPlaces[node] ?? 0) | places;
  }

  walk(root, orPastStars(1));
  return { words: words.slice(0, most), total: words.length > most || stepsLeft < 0 ? null : words.length };
}
