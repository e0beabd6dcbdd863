// Finds the best plays without listing the rest. It pairs each subset of the rack with each group of spans (spans.ts)
// of its size. A pair is skipped if, whatever its spelling, it cannot come near the best play so far. For the others,
// the words are looked up as anagrams (anagram-index.ts), and tried in each span.
import { range } from '../../../base/lists.ts';
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import { countBits } from '../../../words/word-graph.ts';
import {
  anagramIndexOf,
  filterBits,
  lengthOfKey,
  LETTER_KEYS,
  letterOf,
  WORD_SIZE,
  type AnagramIndex,
} from './anagram-index.ts';
import { BLANK_TILE, CELLS, fullMask, MAX_BOARD_LINES, type Cells, type GeneratorConfig, type Rack } from './cells.ts';
import { board } from './cross-checks.ts';
import { scoreOf, type PlayList } from './play-list.ts';
import { beginSearch, recordPlay, search } from './search.ts';
import { findSpans, NO_SPAN, scoreBound, spans } from './spans.ts';

export interface Cutoff {
  /** By leave mask. A play's equity is its score plus the value of its leave. */
  readonly leaveValues: Float64Array;
  /** Every play within so many points of the best equity is found. Some worse ones are too. */
  readonly margin: number;
}

const { tiles, crossChecks } = board;
const { laid, slotsOf, lettersIn } = search;
const { groupCounts, groupKeys, firstSpans, nextSpans } = spans;

const SUBSETS = 1 << RACK_SIZE;
/** Bingos first, and then short words, which are few to try and soon give a good play to beat. */
const SUBSET_ORDER = Uint8Array.from(
  range(SUBSETS).sort((a, b) => (countBits(a) % RACK_SIZE) - (countBits(b) % RACK_SIZE)),
);

// By subset.
const subsetKeys = new Int32Array(SUBSETS);
const subsetPoints = new Int32Array(SUBSETS);
const bestTiles = new Int32Array(SUBSETS);
/** Of equal tiles the first are laid, so that no play is found twice. This marks the subsets that skip one. */
const isRepeat = new Uint8Array(SUBSETS);

/** The word being tried, the letters that blanks stand for in it, and the slots of the rack that it lays and keeps. */
const word = new Uint8Array(MAX_BOARD_LINES);
let blankLetters = 0;
let used = 0;
let held = 0;

export function findBestPlays(
  config: GeneratorConfig,
  cells: Cells,
  rack: Rack,
  { leaveValues, margin }: Cutoff,
  list: PlayList,
): void {
  const full = fullMask(rack);
  const index = anagramIndexOf(config.graph);
  beginSearch(config, rack, list);
  tabulateSubsets(config, rack);
  findSpans(config, cells, lettersIn[full] ?? 0);

  let floor = -Infinity;
  const blankSlots = slotsOf[BLANK_TILE] ?? 0;
  // A blank multiplies the look-ups, so it is spent last, when there is most to beat.
  for (let blanks = 0; blanks <= countBits(blankSlots); blanks++) {
    for (let next = 0; next < SUBSETS; next++) {
      used = SUBSET_ORDER[next] ?? 0;
      if (used > full || isRepeat[used] !== 0 || countBits(used & blankSlots) !== blanks) continue;
      held = full ^ used;
      const leaveValue = leaveValues[held] ?? 0;
      let play = list.count;
      playSubset(index, Math.max(0, floor - leaveValue) | 0, blanks, config.graph.alphabet.length);
      for (; play < list.count; play++) floor = Math.max(floor, scoreOf(list, play) + leaveValue - margin);
    }
  }
}

/** Tries the tiles `used` wherever they might score what is needed. */
function playSubset(index: AnagramIndex, needed: number, blanks: number, letters: number): void {
  const size = countBits(used);
  const points = subsetPoints[used] ?? 0;
  const bestTile = bestTiles[used] ?? 0;
  const ownKey = subsetKeys[used] ?? 0;
  for (let group = size * CELLS, end = group + (groupCounts[size] ?? 0); group < end; group++) {
    if (scoreBound(group, points, bestTile) < needed) continue;
    const key = (ownKey + (groupKeys[group] ?? 0)) | 0;
    if (blanks === 0) lookUp(index, group, key, 0);
    else nameBlanks(index, group, key, blanks, letters, 0);
  }
}

function tabulateSubsets({ tileValues }: GeneratorConfig, rack: Rack): void {
  for (let slot = 0; slot < rack.length; slot++) {
    const tile = rack[slot] ?? 0;
    const bit = 1 << slot;
    const earlierEquals = (slotsOf[tile] ?? 0) & (bit - 1);
    const key = tile === BLANK_TILE ? 0 : (LETTER_KEYS[tile] ?? 0);
    const value = tileValues[tile] ?? 0;
    for (let mask = 0; mask < bit; mask++) {
      subsetKeys[mask | bit] = (subsetKeys[mask] ?? 0) + key;
      subsetPoints[mask | bit] = (subsetPoints[mask] ?? 0) + value;
      bestTiles[mask | bit] = Math.max(bestTiles[mask] ?? 0, value);
      isRepeat[mask | bit] = (isRepeat[mask] ?? 0) | (earlierEquals & ~mask);
    }
  }
}

/** Each choice of letters once: a blank's letter is no later in the alphabet than the one `named` before it. */
function nameBlanks(
  index: AnagramIndex,
  group: number,
  key: number,
  blanks: number,
  letters: number,
  named: number,
): void {
  for (let letter = 0; letter < letters; letter++) {
    const longer = (key + (LETTER_KEYS[letter] ?? 0)) | 0;
    if (blanks === 1) lookUp(index, group, longer, named | (1 << letter));
    else nameBlanks(index, group, longer, blanks - 1, letter + 1, named | (1 << letter));
  }
}

function lookUp(index: AnagramIndex, group: number, key: number, named: number): void {
  if ((filterBits(key) & ~(index.filter[key >>> index.shift] ?? 0)) !== 0) return;
  blankLetters = named;
  placeAnagrams(index, group, key);
}

function placeAnagrams({ shift, starts, words }: AnagramIndex, group: number, key: number): void {
  const length = lengthOfKey(key);
  for (let at = starts[key >>> shift] ?? 0, end = starts[(key >>> shift) + 1] ?? 0; at < end; at += WORD_SIZE) {
    if (words[at] !== key) continue;
    for (let place = 0; place < length; place++) word[place] = letterOf(words, at, place);
    for (let span = firstSpans[group] ?? NO_SPAN; span !== NO_SPAN; span = nextSpans[span] ?? NO_SPAN) {
      const start = span % CELLS;
      if (fits(start, length)) layTiles(start, start, used, 0);
    }
  }
}

/** With no early return, which the processor would often guess wrong. */
function fits(start: number, length: number): boolean {
  let all = 1;
  for (let place = 0; place < length; place++) all &= (crossChecks[start + place] ?? 0) >> (word[place] ?? 0);
  return all !== 0;
}

/** Records each way to spell the rest of the word, from `cell` on, with the `unlaid` tiles. */
function layTiles(start: number, cell: number, unlaid: number, count: number): void {
  while (tiles[cell] !== 0) cell++;
  if (unlaid === 0) return recordPlay(cell, held, count);
  const letter = word[cell - start] ?? 0;
  const own = unlaid & (slotsOf[letter] ?? 0);
  const blanks = blankLetters & (1 << letter) ? unlaid & (slotsOf[BLANK_TILE] ?? 0) : 0;
  if (own !== 0) {
    laid[count] = letter;
    layTiles(start, cell + 1, unlaid ^ (own & -own), count + 1);
  }
  if (blanks !== 0) {
    laid[count] = letter | BLANK_TILE;
    layTiles(start, cell + 1, unlaid ^ (blanks & -blanks), count + 1);
  }
}
