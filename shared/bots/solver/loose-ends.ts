import { endsWord } from '../../words/word-graph.ts';
import { crossStride, followTiles, hasTile, isFlanked, type ScratchGrid } from './worktop.ts';

/**
 * The groups of cells whose tiles can be lifted and leave a good grid. Each is taken from the ends of one word, short
 * of any tile that another word crosses, so that a shorter word or a single tile stays.
 */
export function looseEnds(worktop: ScratchGrid): number[][] {
  worktop.work += worktop.laid.length;
  const ends: number[][] = [];
  for (const stride of [1, worktop.width]) {
    for (const first of worktop.laid) {
      if (hasTile(worktop, first - stride) || !hasTile(worktop, first + stride)) continue;
      const run: number[] = [];
      for (let cell = first; hasTile(worktop, cell); cell += stride) run.push(cell);
      ends.push(...endsOf(worktop, run, stride));
    }
  }
  return ends;
}

function endsOf(worktop: ScratchGrid, run: readonly number[], stride: number): number[][] {
  const isCrossed = (cell: number): boolean => isFlanked(worktop, cell, crossStride(worktop, stride));
  const firstCrossed = run.findIndex(isCrossed);
  const lastCrossed = run.findLastIndex(isCrossed);
  const latestStart = firstCrossed < 0 ? run.length - 1 : firstCrossed;

  const ends: number[][] = [];
  for (let start = 0; start <= latestStart; start++) {
    for (let end = Math.max(start, lastCrossed) + 1; end <= run.length; end++) {
      const kept = end - start;
      if (kept < run.length && mayStay(worktop, run[start] ?? 0, kept, stride)) ends.push(run.toSpliced(start, kept));
      worktop.work++;
    }
  }
  return ends;
}

function mayStay(worktop: ScratchGrid, first: number, length: number, stride: number): boolean {
  if (length === 1) return true;
  const { nodes, root } = worktop.graph;
  const last = followTiles(worktop, root, first, first + length * stride, stride);
  return length >= worktop.shortestWord && endsWord(nodes, last);
}
