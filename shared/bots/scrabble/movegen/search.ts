// What the two searches for plays (generator.ts and best-plays.ts) share: the rack, the tiles laid so far, and the
// scoring of a word once it is found. A subset of the rack is a mask of its slots: `held` is those not laid, and
// `laid` has the `count` tiles that are.
import { BONUS, RACK_SIZE } from '../../../scrabble/constants.ts';
import { ALL_LETTERS } from '../../../words/word-graph.ts';
import { BLANK_TILE, CELLS, FIRST_COLUMN, ON_BOARD, type GeneratorConfig, type Rack } from './cells.ts';
import { board } from './cross-checks.ts';
import { emptyPlayList, growPlayList, RECORD_SIZE, type PlayList } from './play-list.ts';

/** The arrays are reused, so that a search can treat them as constants. */
export const search = {
  /** In reading order. */
  laid: new Int32Array(RACK_SIZE),
  /** By tile: the slots of the rack that hold it. */
  slotsOf: new Int32Array(BLANK_TILE + 1),
  /** By subset: the letters that it can lay. */
  lettersIn: new Int32Array(1 << RACK_SIZE),
};

const { tiles, crossLengths, crossScores } = board;
const { laid, slotsOf, lettersIn } = search;
const tileValues = new Int32Array(2 * ON_BOARD);
const letterMultipliers = new Int32Array(CELLS);
const wordMultipliers = new Int32Array(CELLS);
let found = emptyPlayList();

/** Empties the list that `recordPlay` will add to. */
export function beginSearch(config: GeneratorConfig, rack: Rack, list: PlayList): void {
  tileValues.set(config.tileValues);
  letterMultipliers.set(config.letterMultipliers);
  wordMultipliers.set(config.wordMultipliers);
  found = list;
  found.count = 0;

  slotsOf.fill(0);
  for (let slot = 0; slot < rack.length; slot++) {
    const tile = rack[slot] ?? 0;
    const bit = 1 << slot;
    const letters = tile === BLANK_TILE ? ALL_LETTERS : 1 << tile;
    slotsOf[tile] = (slotsOf[tile] ?? 0) | bit;
    for (let mask = 0; mask < bit; mask++) lettersIn[mask | bit] = (lettersIn[mask] ?? 0) | letters;
  }
}

/** Scores the word that stops short of `end`, from its last letter back, and adds it to the list. */
export function recordPlay(end: number, held: number, count: number): void {
  let points = 0;
  let times = 1;
  let crossWords = 0;
  let firstTiles = 0;
  let lastTiles = 0;
  let crossing = 0;
  let cell = end - 1;
  for (let index = count - 1; ; index--, cell--) {
    for (; tiles[cell] !== 0; cell--) points += tileValues[tiles[cell] ?? 0] ?? 0;
    if (index < 0) break;
    const tile = laid[index] ?? 0;
    const value = Math.imul(tileValues[tile] ?? 0, letterMultipliers[cell] ?? 1);
    const premium = wordMultipliers[cell] ?? 1;
    points += value;
    times = Math.imul(times, premium);
    crossing = crossLengths[cell] ?? 0;
    if (crossing !== 0) crossWords += Math.imul((crossScores[cell] ?? 0) + value, premium);
    lastTiles = (lastTiles << 8) | (firstTiles >> 24);
    firstTiles = (firstTiles << 8) | tile | ON_BOARD;
  }

  // A lone tile is found both ways. As in `place`, its play is the longer word, or the one across.
  const through = end - cell - 2;
  if (count === 1 && (crossing > through || (crossing === through && end > FIRST_COLUMN))) return;

  const at = found.count++ * RECORD_SIZE;
  if (at === found.records.length) growPlayList(found);
  const { records } = found;
  records[at] = Math.imul(points, times) + crossWords + (count === RACK_SIZE ? BONUS : 0);
  records[at + 1] = cell + 1;
  records[at + 2] = held;
  records[at + 3] = firstTiles;
  records[at + 4] = lastTiles;
}
