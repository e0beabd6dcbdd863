// Lists every legal play. Each has a left part of tiles from the rack, perhaps none, and then either ends or meets a
// run. Left parts are the same all over the board, so they are spelt once, in one walk of the word graph, and each
// is tried at the anchors (anchors.ts) that suit it. The word graph is the only index.
import { DEAD_END, ENDS_WORD, firstLetter, follow } from '../../../words/word-graph.ts';
import { anchors, BUCKET_SIZE, findAnchors } from './anchors.ts';
import { BLANK_TILE, fullMask, LETTER, type Cells, type GeneratorConfig, type Rack } from './cells.ts';
import { board } from './cross-checks.ts';
import { emptyPlayList, type PlayList } from './play-list.ts';
import { beginSearch, recordPlay, search } from './search.ts';

const { tiles, crossChecks } = board;
const { roomBefore, roomAfter, nextLetters, runs, runCounts, hooks, hookCounts, runLetters } = anchors;
const { laid, slotsOf, lettersIn } = search;
let nodes: Uint32Array = new Uint32Array();

/** Passing a list that is no longer needed saves making one. */
export function findPlays(config: GeneratorConfig, cells: Cells, rack: Rack, list = emptyPlayList()): PlayList {
  nodes = config.graph.nodes;
  beginSearch(config, rack, list);
  findAnchors(config, cells, lettersIn[fullMask(rack)] ?? 0);
  leftPart(config.graph.root, fullMask(rack), 0);
  return list;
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
