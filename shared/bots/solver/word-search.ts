// Finds a word to add to a worktop, as a Scrabble move generator does: from each anchor (an empty cell beside a tile)
// it walks the word graph along the line, held to the tiles in hand and the letters that the cross words allow. A big
// hand can make nearly every word, so each walk has a quota of steps and spends it on the most wanted letters first.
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

interface Search {
  readonly worktop: ScratchGrid;
  readonly wants: LetterPriorities;
  /** The mask of the whole hand, which the worktop's own loses letters from as a walk goes on. */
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
/** The most tiles that a hasty search lays ahead of an anchor. */
const QUICK_LEFT_LIMIT = 4;

/** The new tiles of a good word, or nothing if no word can be added. The search starts at one of the laid tiles. */
export function findPlay(worktop: ScratchGrid, wants: LetterPriorities, firstTile: number): LaidTile[] | undefined {
  const search: Search = {
    worktop,
    wants,
    hand: worktop.handMask,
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
  searchGrid(search, firstTile, worktop.laid.length === 0 ? ENOUGH_STEPS : QUICK_QUOTA);
  if (!search.best && search.cutShort) searchGrid(search, firstTile, Infinity);
  return search.best;
}

function searchGrid(search: Search, firstTile: number, quota: number): void {
  const { worktop } = search;
  const { laid, width } = worktop;
  if (laid.length === 0) searchAnchor(search, centreOf(worktop), 1, quota);

  const doneAt = worktop.work + ENOUGH_STEPS;
  const sides = [-width, -1, 1, width];
  for (let index = 0; index < laid.length; index++) {
    const tile = laid[(firstTile + index) % laid.length] ?? 0;
    for (const side of sides) {
      const anchor = tile + side;
      if (letterAt(worktop, anchor) !== EMPTY || firstNeighbour(worktop, anchor) !== tile) continue;
      searchAnchor(search, anchor, 1, quota);
      searchAnchor(search, anchor, width, quota);
    }
    if (search.bestScore === Infinity || (search.best && worktop.work >= doneAt)) return;
  }
}

/** An anchor beside several tiles is searched for one of them only. */
function firstNeighbour(worktop: ScratchGrid, cell: number): number {
  if (hasTile(worktop, cell - worktop.width)) return cell - worktop.width;
  if (hasTile(worktop, cell - 1)) return cell - 1;
  return hasTile(worktop, cell + 1) ? cell + 1 : cell + worktop.width;
}

/** Tries the words whose first new tile beside an old one lies on the anchor. */
function searchAnchor(search: Search, anchor: number, stride: number, quota: number): void {
  const { worktop, fitting } = search;
  const { root } = worktop.graph;
  const across = crossStride(worktop, stride);
  worktop.work++;
  fitting.length = 0;
  fitting.push(crossCheck(worktop, anchor, across, search.hand));
  if (fitting[0] === 0) return;
  search.anchor = anchor;
  search.stride = stride;

  const start = runStart(worktop, anchor, stride);
  search.stopAt = Math.min(worktop.work + quota, worktop.workLimit);
  walk(search, followTiles(worktop, root, start, anchor, stride), 0, (anchor - start) / stride, 0);
  if (worktop.laid.length === 0) return;

  for (let lead = 1; lead < worktop.handSize; lead++) {
    const cell = anchor - lead * stride;
    if (letterAt(worktop, cell) !== EMPTY || hasTile(worktop, cell - stride) || isFlanked(worktop, cell, across))
      return;
    if (lead > QUICK_LEFT_LIMIT && quota < Infinity) {
      search.cutShort = true;
      return;
    }
    search.stopAt = Math.min(worktop.work + quota, worktop.workLimit);
    walk(search, root, -lead, 0, 0);
  }
}

/** Goes on from `node`, `length` tiles into a word, at the cell `offset` cells past the anchor. */
function walk(search: Search, node: number, offset: number, length: number, score: number): void {
  const { worktop, cells, letters } = search;
  const { nodes } = worktop.graph;
  const cell = search.anchor + offset * search.stride;
  const lying = letterAt(worktop, cell);
  worktop.work++;
  if (lying >= 0) {
    const next = follow(nodes, node, lying);
    if (next !== DEAD_END) walk(search, next, offset + 1, length + 1, score);
    return;
  }
  if (offset > 0 && length >= worktop.shortestWord && endsWord(nodes, node)) consider(search, score);

  let open = lying === EMPTY ? lettersAfter(nodes, node) & worktop.handMask : 0;
  if (open !== 0 && offset >= 0) open &= fittingAt(search, offset, cell);
  if (open === 0) return;
  cells.push(cell);
  for (const tier of search.wants.tiers) {
    for (let rest = open & tier; rest !== 0 && worktop.work < search.stopAt; rest &= rest - 1) {
      const letter = firstLetter(rest);
      addToHand(worktop, letter, -1);
      letters.push(letter);
      walk(search, follow(nodes, node, letter), offset + 1, length + 1, score + (search.wants.weights[letter] ?? 0));
      letters.pop();
      addToHand(worktop, letter, 1);
    }
  }
  cells.pop();
  if (worktop.work >= search.stopAt) search.cutShort = true;
}

function fittingAt({ worktop, fitting, stride, hand }: Search, offset: number, cell: number): number {
  while (fitting.length <= offset) fitting.push(UNKNOWN);
  if (fitting[offset] === UNKNOWN) fitting[offset] = crossCheck(worktop, cell, crossStride(worktop, stride), hand);
  return fitting[offset] ?? 0;
}

/** Nothing beats a word that empties the hand. */
function consider(search: Search, score: number): void {
  const worth = search.worktop.handSize === 0 ? Infinity : score;
  if (worth <= search.bestScore) return;
  search.bestScore = worth;
  search.best = search.cells.map((cell, index) => ({ cell, letter: search.letters[index] ?? 0 }));
}

export interface LetterTrait {
  /** How hard the letter is to use, going by its Scrabble value. */
  readonly hardness: number;
  readonly isVowel: boolean;
}

export interface LetterPriorities {
  /** How good it is to be rid of one tile of each letter. */
  readonly weights: readonly number[];
  /** Masks of the letters in hand, in the order to try them. */
  readonly tiers: readonly number[];
}

const BEST_VOWEL_SHARE = 0.43;
const BALANCE_WEIGHT = 8;

export function letterTraits(language: Language): LetterTrait[] {
  return TILE_SETS[language].letters.map(({ face, value }) => ({
    hardness: 2 * Math.sqrt(value) - 1,
    isVowel: VOWELS.has(face),
  }));
}

/** Hard letters go first, as do the urgent ones, and whichever of vowels and consonants the hand has too many of. */
export function prioritiesOf(
  worktop: ScratchGrid,
  traits: readonly LetterTrait[],
  urgency: readonly number[],
): LetterPriorities {
  const held = range(traits.length).filter((letter) => worktop.counts[letter] !== 0);
  const vowels = sum(held.map((letter) => (traits[letter]?.isVowel ? (worktop.counts[letter] ?? 0) : 0)));
  const vowelSurplus = (vowels / worktop.handSize - BEST_VOWEL_SHARE) * BALANCE_WEIGHT;
  const weights = traits.map(
    ({ hardness, isVowel }, letter) => hardness + (urgency[letter] ?? 0) + (isVowel ? vowelSurplus : -vowelSurplus),
  );
  const ranked = held.sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0));
  return { weights, tiers: [ranked.slice(0, 1), ranked.slice(1, 4), ranked.slice(4)].map(maskOf) };
}

function maskOf(letters: readonly number[]): number {
  return letters.reduce((mask, letter) => mask | (1 << letter), 0);
}
