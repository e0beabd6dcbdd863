// Finds a word to add to a grid, as a Scrabble move generator does: from each anchor (an empty cell beside a tile)
// it walks the word graph along the line, held to the tiles in hand and the letters that the cross words allow. A big
// hand can make nearly every word, so each walk has a quota of steps and tries high-priority letters first.
import { range, sum } from '../../base/lists.ts';
import { VOWELS, type Language } from '../../words/alphabet.ts';
import { TILE_SETS } from '../../words/tile-sets.ts';
import { DEAD_END, endsWord, firstLetter, follow, lettersAfter } from '../../words/word-graph.ts';
import {
  addToHand,
  centreOf,
  crossCheck,
  crossStride,
  EMPTY,
  followTiles,
  hasTile,
  isFlanked,
  letterAt,
  runStart,
  type LaidTile,
  type ScratchGrid,
} from './scratch-grid.ts';

export interface LetterTrait {
  /** How hard the letter is to use, going by its Scrabble value. */
  readonly difficulty: number;
  readonly isVowel: boolean;
}

interface LetterPriorities {
  /** How good it is to be rid of one tile of each letter. */
  readonly weights: readonly number[];
  /** Masks of the letters in hand, in the order to try them. */
  readonly tiers: readonly number[];
}

const BEST_VOWEL_SHARE = 0.43;
const BALANCE_WEIGHT = 8;

export function letterTraits(language: Language): LetterTrait[] {
  return TILE_SETS[language].letters.map(({ face, value }) => ({
    difficulty: 2 * Math.sqrt(value) - 1,
    isVowel: VOWELS.has(face),
  }));
}

/** Hard letters go first, as do the urgent ones, and whichever of vowels and consonants the hand has too many of. */
export function prioritiesOf(
  scratch: ScratchGrid,
  traits: readonly LetterTrait[],
  urgency: readonly number[],
): LetterPriorities {
  const held = range(traits.length).filter((letter) => scratch.counts[letter] !== 0);
  const vowels = sum(held.map((letter) => (traits[letter]?.isVowel ? (scratch.counts[letter] ?? 0) : 0)));
  const vowelSurplus = (vowels / scratch.handSize - BEST_VOWEL_SHARE) * BALANCE_WEIGHT;
  const weights = traits.map(
    ({ difficulty, isVowel }, letter) => difficulty + (urgency[letter] ?? 0) + (isVowel ? vowelSurplus : -vowelSurplus),
  );
  const ranked = held.sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0));
  return { weights, tiers: [ranked.slice(0, 1), ranked.slice(1, 4), ranked.slice(4)].map(maskOf) };
}

function maskOf(letters: readonly number[]): number {
  return letters.reduce((mask, letter) => mask | (1 << letter), 0);
}

interface Search {
  readonly scratch: ScratchGrid;
  readonly priorities: LetterPriorities;
  /** The mask of the whole hand, since the scratch grid's mask loses letters as a walk goes on. */
  readonly hand: number;
  readonly cells: number[];
  readonly letters: number[];
  /** The letters that fit each cell from the anchor on, worked out when a walk first gets there. */
  readonly fitting: number[];
  anchor: number;
  stride: number;
  stopAt: number;
  /** Whether the quota has left any word untried. */
  cutShort: boolean;
  best: LaidTile[] | undefined;
  bestScore: number;
}

const UNKNOWN = -1;
/** The steps after which the best word so far will do. */
const ENOUGH_STEPS = 500;
const QUICK_QUOTA = 30;
/** The most tiles that a quick search lays before an anchor. */
const QUICK_LEFT_LIMIT = 4;

/** The new tiles of a good word, or nothing if no word can be added. The search starts at one of the laid tiles. */
export function findPlay(
  scratch: ScratchGrid,
  priorities: LetterPriorities,
  firstTile: number,
): LaidTile[] | undefined {
  const search: Search = {
    scratch,
    priorities,
    hand: scratch.handMask,
    cells: [],
    letters: [],
    fitting: [],
    anchor: 0,
    stride: 1,
    stopAt: 0,
    cutShort: false,
    best: undefined,
    bestScore: -Infinity,
  };
  searchGrid(search, firstTile, scratch.laid.length === 0 ? ENOUGH_STEPS : QUICK_QUOTA);
  if (!search.best && search.cutShort) searchGrid(search, firstTile, Infinity);
  return search.best;
}

function searchGrid(search: Search, firstTile: number, quota: number): void {
  const { scratch } = search;
  const { laid, width } = scratch;
  if (laid.length === 0) searchAnchor(search, centreOf(scratch), 1, quota);

  const doneAt = scratch.work + ENOUGH_STEPS;
  const sides = [-width, -1, 1, width];
  for (let index = 0; index < laid.length; index++) {
    const tile = laid[(firstTile + index) % laid.length] ?? 0;
    for (const side of sides) {
      const anchor = tile + side;
      if (letterAt(scratch, anchor) !== EMPTY || firstNeighbour(scratch, anchor) !== tile) continue;
      searchAnchor(search, anchor, 1, quota);
      searchAnchor(search, anchor, width, quota);
    }
    if (search.bestScore === Infinity || (search.best && scratch.work >= doneAt)) return;
  }
}

/** An anchor beside several tiles is searched for one of them only. */
function firstNeighbour(scratch: ScratchGrid, cell: number): number {
  if (hasTile(scratch, cell - scratch.width)) return cell - scratch.width;
  if (hasTile(scratch, cell - 1)) return cell - 1;
  return hasTile(scratch, cell + 1) ? cell + 1 : cell + scratch.width;
}

/** Tries the words whose first new tile beside an old one lies on the anchor. */
function searchAnchor(search: Search, anchor: number, stride: number, quota: number): void {
  const { scratch, fitting } = search;
  const { root } = scratch.graph;
  const across = crossStride(scratch, stride);
  scratch.work++;
  fitting.length = 0;
  fitting.push(crossCheck(scratch, anchor, across, search.hand));
  if (fitting[0] === 0) return;
  search.anchor = anchor;
  search.stride = stride;

  const start = runStart(scratch, anchor, stride);
  search.stopAt = Math.min(scratch.work + quota, scratch.workLimit);
  walk(search, followTiles(scratch, root, start, anchor, stride), 0, (anchor - start) / stride, 0);
  if (scratch.laid.length === 0) return;

  for (let leftLength = 1; leftLength < scratch.handSize; leftLength++) {
    const cell = anchor - leftLength * stride;
    if (letterAt(scratch, cell) !== EMPTY || hasTile(scratch, cell - stride) || isFlanked(scratch, cell, across))
      return;
    if (leftLength > QUICK_LEFT_LIMIT && quota < Infinity) {
      search.cutShort = true;
      return;
    }
    search.stopAt = Math.min(scratch.work + quota, scratch.workLimit);
    walk(search, root, -leftLength, 0, 0);
  }
}

/** Goes on from `node`, `length` tiles into a word, at the cell `offset` cells past the anchor. */
function walk(search: Search, node: number, offset: number, length: number, score: number): void {
  const { scratch, cells, letters } = search;
  const { nodes } = scratch.graph;
  const cell = search.anchor + offset * search.stride;
  const existing = letterAt(scratch, cell);
  scratch.work++;
  if (existing >= 0) {
    const next = follow(nodes, node, existing);
    if (next !== DEAD_END) walk(search, next, offset + 1, length + 1, score);
    return;
  }
  if (offset > 0 && length >= scratch.shortestWord && endsWord(nodes, node)) consider(search, score);

  let allowed = existing === EMPTY ? lettersAfter(nodes, node) & scratch.handMask : 0;
  if (allowed !== 0 && offset >= 0) allowed &= fittingAt(search, offset, cell);
  if (allowed === 0) return;
  cells.push(cell);
  for (const tier of search.priorities.tiers) {
    for (let rest = allowed & tier; rest !== 0 && scratch.work < search.stopAt; rest &= rest - 1) {
      const letter = firstLetter(rest);
      addToHand(scratch, letter, -1);
      letters.push(letter);
      const weight = search.priorities.weights[letter] ?? 0;
      walk(search, follow(nodes, node, letter), offset + 1, length + 1, score + weight);
      letters.pop();
      addToHand(scratch, letter, 1);
    }
  }
  cells.pop();
  if (scratch.work >= search.stopAt) search.cutShort = true;
}

function fittingAt({ scratch, fitting, stride, hand }: Search, offset: number, cell: number): number {
  while (fitting.length <= offset) fitting.push(UNKNOWN);
  if (fitting[offset] === UNKNOWN) fitting[offset] = crossCheck(scratch, cell, crossStride(scratch, stride), hand);
  return fitting[offset] ?? 0;
}

/** Nothing beats a word that empties the hand. */
function consider(search: Search, score: number): void {
  const value = search.scratch.handSize === 0 ? Infinity : score;
  if (value <= search.bestScore) return;
  search.bestScore = value;
  search.best = search.cells.map((cell, index) => ({ cell, letter: search.letters[index] ?? 0 }));
}
