import { itemAt } from '../base/lists.ts';
import type { Face } from '../words/alphabet.ts';
import { BLANK } from '../words/tile-sets.ts';
import { endsWord, firstLetter, follow, lettersAfter, type WordGraph } from '../words/word-graph.ts';
import { MAX_FOUND, MAX_SEARCH_STEPS, type FoundWord, type SearchResult } from './found.ts';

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

  walk(
    root,
    held.reduce((letters, count, letter) => (count > 0 ? letters | (1 << letter) : letters), 0),
  );
  return { words: byLength.reverse().flat().slice(0, MAX_FOUND), total: stepsLeft < 0 ? null : total };
}
