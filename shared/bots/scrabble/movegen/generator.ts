// Lists every legal play. Each has a left part of tiles from the rack, perhaps none, and then either ends or meets a
// run. Left parts are the same all over the board, so they are spelt once, in one walk of the word graph, and each
// is tried at the anchors (anchors.ts) that suit it. The word graph is the only index.
//
// `held` is the mask of the rack slots not yet laid, and `laid` holds the `count` tiles that are.
import { BONUS, RACK_SIZE } from '../../../scrabble/constants.ts';
import { ALL_LETTERS, DEAD_END, ENDS_WORD, firstLetter, follow } from '../../../words/word-graph.ts';
import { anchors, BUCKET_SIZE, findAnchors } from './anchors.ts';
import {
  BLANK_TILE,
  CELLS,
  FIRST_COLUMN,
  fullMask,
  LETTER,
  ON_BOARD,
  type Cells,
  type GeneratorConfig,
  type Rack,
} from './cells.ts';
import { emptyPlayList, growPlayList, RECORD_SIZE, type PlayList } from './play-list.ts';

const { tiles, crossChecks, crossLengths, crossScores, roomBefore, roomAfter, nextLetters } = anchors;
const { runs, runCounts, hooks, hookCounts, runLetters } = anchors;

const laid = new Int32Array(RACK_SIZE);
/** By tile: the slots of the rack that hold it. */
const slotsOf = new Int32Array(BLANK_TILE + 1);
/** By rack mask: the letters that it can lay. */
const lettersIn = new Int32Array(1 << RACK_SIZE);
const tileValues = new Int32Array(2 * ON_BOARD);
const letterMultipliers = new Int32Array(CELLS);
const wordMultipliers = new Int32Array(CELLS);
let nodes: Uint32Array = new Uint32Array();
let found = emptyPlayList();

/** Passing a list that is no longer needed saves making one. */
export function findPlays(config: GeneratorConfig, cells: Cells, rack: Rack, list = emptyPlayList()): PlayList {
  nodes = config.graph.nodes;
  tileValues.set(config.tileValues);
  letterMultipliers.set(config.letterMultipliers);
  wordMultipliers.set(config.wordMultipliers);
  found = list;
  found.count = 0;

  indexRack(rack);
  findAnchors(config, cells, lettersIn[fullMask(rack)] ?? 0);
  leftPart(config.graph.root, fullMask(rack), 0);
  return list;
}

function indexRack(rack: Rack): void {
  slotsOf.fill(0);
  for (const [slot, tile] of rack.entries()) {
    const bit = 1 << slot;
    const letters = tile === BLANK_TILE ? ALL_LETTERS : 1 << tile;
    slotsOf[tile] = (slotsOf[tile] ?? 0) | bit;
    for (let mask = 0; mask < bit; mask++) lettersIn[mask | bit] = (lettersIn[mask] ?? 0) | letters;
  }
}

/** Extends a left part that has no place on the board yet. */
function leftPart(node: number, held: number, count: number): void {
  const head = nodes[node] ?? 0;
  if (head & ENDS_WORD && count > 1) placeOnHooks(held, count);

  const blanks = held & (slotsOf[BLANK_TILE] ?? 0);
  const onBoard = runLetters[count] ?? 0;
  for (let rest = head & (onBoard | (lettersIn[held] ?? 0)); rest !== 0; rest &= rest - 1) {
    const letter = firstLetter(rest);
    const next = follow(nodes, node, letter);
    if (onBoard & (1 << letter)) placeBeforeRuns(letter, next, held, count);
    // Of equal tiles only the first is tried, so that no play is found twice.
    const own = held & (slotsOf[letter] ?? 0);
    if (own !== 0) {
      laid[count] = letter;
      leftPart(next, held ^ (own & -own), count + 1);
    }
    if (blanks !== 0) {
      laid[count] = letter | BLANK_TILE;
      leftPart(next, held ^ (blanks & -blanks), count + 1);
    }
  }
}

/** Lays a whole word with each of its letters in turn on the first hook that it covers. */
function placeOnHooks(held: number, count: number): void {
  for (let before = 0; before < count; before++) {
    const letter = (laid[before] ?? 0) & LETTER;
    const after = count - before - 1;
    for (let index = letter * BUCKET_SIZE, end = index + (hookCounts[letter] ?? 0); index < end; index++) {
      const hook = hooks[index] ?? 0;
      if ((roomBefore[hook] ?? 0) < before || (roomAfter[hook] ?? 0) < after) continue;
      if (passesCrossChecks(hook - before, before + 1, count)) recordPlay(hook + after + 1, held, count);
    }
  }
}

/** Lays a left part up against each run that starts with a letter. `node` follows that letter. */
function placeBeforeRuns(letter: number, node: number, held: number, count: number): void {
  const head = nodes[node] ?? 0;
  for (let index = letter * BUCKET_SIZE, end = index + (runCounts[letter] ?? 0); index < end; index++) {
    const run = runs[index] ?? 0;
    if ((head & (nextLetters[run] ?? 0)) === 0 || (roomBefore[run] ?? 0) < count) continue;
    if (passesCrossChecks(run - count, 0, count)) extendRight(run + 1, node, held, count);
  }
}

/** Whether the laid tiles from `from` to `to` pass their cross-checks, if the first laid tile is at `start`. */
function passesCrossChecks(start: number, from: number, to: number): boolean {
  for (let index = to - 1; index >= from; index--) {
    if (((crossChecks[start + index] ?? 0) & (1 << ((laid[index] ?? 0) & LETTER))) === 0) return false;
  }
  return true;
}

/** Extends a word from a cell, through any tiles that lie there. */
function extendRight(cell: number, node: number, held: number, count: number): void {
  for (; tiles[cell] !== 0; cell++) {
    node = follow(nodes, node, (tiles[cell] ?? 0) & LETTER);
    if (node === DEAD_END) return;
  }
  const head = nodes[node] ?? 0;
  if (head & ENDS_WORD && count > 0) recordPlay(cell, held, count);

  const blanks = held & (slotsOf[BLANK_TILE] ?? 0);
  for (let rest = head & (crossChecks[cell] ?? 0) & (lettersIn[held] ?? 0); rest !== 0; rest &= rest - 1) {
    const letter = firstLetter(rest);
    const next = follow(nodes, node, letter);
    const own = held & (slotsOf[letter] ?? 0);
    if (own !== 0) {
      laid[count] = letter;
      extendRight(cell + 1, next, held ^ (own & -own), count + 1);
    }
    if (blanks !== 0) {
      laid[count] = letter | BLANK_TILE;
      extendRight(cell + 1, next, held ^ (blanks & -blanks), count + 1);
    }
  }
}

/** Scores the word that stops short of `end`, from its last letter back, and adds it to the list. */
function recordPlay(end: number, held: number, count: number): void {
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
    const value = (tileValues[tile] ?? 0) * (letterMultipliers[cell] ?? 1);
    const premium = wordMultipliers[cell] ?? 1;
    points += value;
    times *= premium;
    crossing = crossLengths[cell] ?? 0;
    if (crossing !== 0) crossWords += ((crossScores[cell] ?? 0) + value) * premium;
    lastTiles = (lastTiles << 8) | (firstTiles >> 24);
    firstTiles = (firstTiles << 8) | tile | ON_BOARD;
  }

  // A lone tile is found both ways. As in `place`, its play is the longer word, or the one across.
  const through = end - cell - 2;
  if (count === 1 && (crossing > through || (crossing === through && end > FIRST_COLUMN))) return;

  const at = found.count++ * RECORD_SIZE;
  if (at === found.records.length) growPlayList(found);
  const { records } = found;
  records[at] = points * times + crossWords + (count === RACK_SIZE ? BONUS : 0);
  records[at + 1] = cell + 1;
  records[at + 2] = held;
  records[at + 3] = firstTiles;
  records[at + 4] = lastTiles;
}
