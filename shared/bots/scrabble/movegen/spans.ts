// A span is a place for a word: cells in a line, with no tile just before or after, that touch the board's tiles.
// Its size is the number of its empty cells. Spans of one size that pass through the same letters take the same
// words from a rack, so they form a group, and those words are looked up once.
//
//   span    size × CELLS + its first cell
//   group   size × CELLS + a serial number
import { BONUS, RACK_SIZE } from '../../../scrabble/constants.ts';
import { LETTER_KEYS } from './anagram-index.ts';
import { CELLS, LETTER, MIRROR, type Cells, type GeneratorConfig } from './cells.ts';
import { board, findCrossChecks } from './cross-checks.ts';

const CAPACITY = (RACK_SIZE + 1) * CELLS;
export const NO_SPAN = 0;
const FAR_OFF = 2 * CELLS;

/** Filled by `findSpans`. */
export const spans = {
  /** By size. */
  groupCounts: new Int32Array(RACK_SIZE + 1),
  /** By group: the key of the letters that it passes through. */
  groupKeys: new Int32Array(CAPACITY),
  /** A group's spans are a linked list. */
  firstSpans: new Int32Array(CAPACITY),
  nextSpans: new Int32Array(CAPACITY),
};

const { tiles, crossChecks, crossLengths, crossScores } = board;
const { groupCounts, groupKeys, firstSpans, nextSpans } = spans;

/** By group: the three terms of `scoreBound`, each the highest among its spans. */
const fixedPoints = new Int32Array(CAPACITY);
const wordTimes = new Int32Array(CAPACITY);
const extraTimes = new Int32Array(CAPACITY);
/** By size and a hash of the key: the last group made. It is never cleared, since a miss only makes one group two. */
const recentGroups = new Int32Array(CAPACITY);

/** No play in a group scores more: it is as if the best tile lay on every letter premium and in every cross word. */
export function scoreBound(group: number, pointsLaid: number, bestTile: number): number {
  const fromTiles = Math.imul(wordTimes[group] ?? 0, pointsLaid) + Math.imul(extraTimes[group] ?? 0, bestTile);
  return ((fixedPoints[group] ?? 0) + fromTiles) | 0;
}

/** It finds the cross-checks too. `letters` is a mask of all that the rack can lay. */
export function findSpans(config: GeneratorConfig, cells: Cells, letters: number): void {
  const hasTiles = findCrossChecks(config, cells, letters);
  groupCounts.fill(0);
  // Backwards, so that the next cell that a word may touch is known.
  let touch = FAR_OFF;
  for (let start = CELLS - 1; start > 0; start--) {
    const isStar = !hasTiles && (start === config.star || start === MIRROR[config.star]);
    if (tiles[start] !== 0 || crossLengths[start] !== 0 || isStar) touch = start;
    if (tiles[start] === 0 && ((crossChecks[start] ?? 0) & letters) === 0) touch = FAR_OFF;
    else if (tiles[start - 1] === 0 && touch - start <= RACK_SIZE) addSpansFrom(config, start, touch, letters);
  }
}

function addSpansFrom(config: GeneratorConfig, start: number, touch: number, letters: number): void {
  const { tileValues, letterMultipliers, wordMultipliers } = config;
  let key = 0;
  let points = 0;
  let times = 1;
  let letterPremiums = 0;
  let crossPoints = 0;
  let crossTimes = 0;
  for (let cell = start, size = 0; ; cell++, size++) {
    for (; tiles[cell] !== 0; cell++) {
      key = (key + (LETTER_KEYS[(tiles[cell] ?? 0) & LETTER] ?? 0)) | 0;
      points += tileValues[tiles[cell] ?? 0] ?? 0;
    }
    if (size > 0 && cell > touch && cell > start + 1) {
      const group = addSpan(size, start, key);
      const fixed = points * times + crossPoints + (size === RACK_SIZE ? BONUS : 0);
      fixedPoints[group] = Math.max(fixedPoints[group] ?? 0, fixed);
      wordTimes[group] = Math.max(wordTimes[group] ?? 0, times);
      extraTimes[group] = Math.max(extraTimes[group] ?? 0, letterPremiums * times + crossTimes);
    }
    if (size === RACK_SIZE || ((crossChecks[cell] ?? 0) & letters) === 0) return;

    const letterPremium = letterMultipliers[cell] ?? 1;
    const wordPremium = wordMultipliers[cell] ?? 1;
    times *= wordPremium;
    letterPremiums += letterPremium - 1;
    if (crossLengths[cell] === 0) continue;
    crossPoints += (crossScores[cell] ?? 0) * wordPremium;
    crossTimes += letterPremium * wordPremium;
  }
}

/** Returns its group. */
function addSpan(size: number, start: number, key: number): number {
  const first = size * CELLS;
  const count = groupCounts[size] ?? 0;
  const hash = first + ((key >> 4) & (CELLS - 1));
  let group = first + (recentGroups[hash] ?? 0);
  if (group >= first + count || groupKeys[group] !== key) {
    group = first + count;
    recentGroups[hash] = count;
    groupCounts[size] = count + 1;
    groupKeys[group] = key;
    firstSpans[group] = NO_SPAN;
    fixedPoints[group] = wordTimes[group] = extraTimes[group] = 0;
  }
  nextSpans[first + start] = firstSpans[group] ?? NO_SPAN;
  firstSpans[group] = first + start;
  return group;
}
