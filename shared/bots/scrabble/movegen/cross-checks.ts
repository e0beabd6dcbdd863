// Cross-checks: the letters that each empty cell takes, given the tiles beside it in the other direction.
import { DEAD_END, endsWord, firstLetter, follow, lettersAfter } from '../../../words/word-graph.ts';
import { CELLS, LETTER, MIRROR, pairOf, type Cells, type GeneratorConfig } from './cells.ts';

/** By cell, filled by `findCrossChecks`. The arrays are reused, so that a search can treat them as constants. */
export const board = {
  tiles: new Uint8Array(CELLS + 1),
  /** The letters that a cell takes: for a tile, its own. Those that the rack lacks may be left out. */
  crossChecks: new Int32Array(CELLS + 1),
  /** The tiles that already lie in an empty cell's cross word: how many, and their points. */
  crossLengths: new Uint8Array(CELLS),
  crossScores: new Int32Array(CELLS),
};

const { tiles, crossChecks, crossLengths, crossScores } = board;

/** `letters` is a mask of all that the rack can lay. Returns whether the board has any tile. */
export function findCrossChecks(config: GeneratorConfig, cells: Cells, letters: number): boolean {
  const { playable } = config;
  tiles.set(cells);
  crossChecks.set(playable);
  crossLengths.fill(0);
  let start = 0;
  for (let cell = 1; cell < CELLS; cell++) {
    if (tiles[cell] === 0) continue;
    // A cell between two runs of tiles is dealt with as the end of the first.
    if (playable[cell - 1] !== 0 && tiles[cell - 2] === 0) setCrossCheck(config, cell - 1, cell - 1, letters);
    start = cell;
    for (; tiles[cell] !== 0; cell++) crossChecks[cell] = 1 << ((tiles[cell] ?? 0) & LETTER);
    if (cell < CELLS && playable[cell] !== 0) setCrossCheck(config, start, cell, letters);
  }
  return start > 0;
}

/** Finds the letters that make a word of the tiles round a gap, and stores them at the mirror cell it returns. */
export function setCrossCheck(config: GeneratorConfig, start: number, gap: number, letters: number): number {
  let points = 0;
  let end = start;
  for (; end === gap || tiles[end] !== 0; end++) if (end !== gap) points += config.tileValues[tiles[end] ?? 0] ?? 0;

  const crossing = MIRROR[gap] ?? 0;
  if (end - start > 2) crossChecks[crossing] = lettersFitting(config, start, gap, end, letters);
  else if (start === gap) crossChecks[crossing] = config.lettersBefore[(tiles[gap + 1] ?? 0) & LETTER] ?? 0;
  else crossChecks[crossing] = config.lettersAfter[(tiles[start] ?? 0) & LETTER] ?? 0;
  crossLengths[crossing] = end - start - 1;
  crossScores[crossing] = points;
  return crossing;
}

function lettersFitting(config: GeneratorConfig, start: number, gap: number, end: number, letters: number): number {
  const { nodes, root } = config.graph;
  if (start === gap) letters &= config.lettersBeforePair[pairOf(tiles[gap + 1] ?? 0, tiles[gap + 2] ?? 0)] ?? 0;
  let node = root;
  for (let cell = start; cell < gap; cell++) node = follow(nodes, node, (tiles[cell] ?? 0) & LETTER);
  let fitting = 0;
  for (let rest = lettersAfter(nodes, node) & letters; rest !== 0; rest &= rest - 1) {
    let next = follow(nodes, node, firstLetter(rest));
    for (let cell = gap + 1; cell < end && next !== DEAD_END; cell++) {
      next = follow(nodes, next, (tiles[cell] ?? 0) & LETTER);
    }
    if (endsWord(nodes, next)) fitting |= rest & -rest;
  }
  return fitting;
}
