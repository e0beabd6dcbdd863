import { endsWord } from '../../words/word-graph.ts';
import { crossStride, followTiles, hasTile, isFlanked, type Layout } from './worktop.ts';

/**
 * The groups of cells whose tiles can be lifted and leave a good grid. Each is taken from the ends of one word, short
 * of any tile that another word crosses, so that a shorter word or a single tile stays.
 */
export function looseEnds(layout: Layout): number[][] {
  layout.work += layout.laid.length;
  const ends: number[][] = [];
  for (const stride of [1, layout.width]) {
    for (const first of layout.laid) {
      if (hasTile(layout, first - stride) || !hasTile(layout, first + stride)) continue;
      const run: number[] = [];
      for (let cell = first; hasTile(layout, cell); cell += stride) run.push(cell);
      ends.push(...endsOf(layout, run, stride));
    }
  }
  return ends;
}

function endsOf(layout: Layout, run: readonly number[], stride: number): number[][] {
  const isCrossed = (cell: number): boolean => isFlanked(layout, cell, crossStride(layout, stride));
  const firstCrossed = run.findIndex(isCrossed);
  const lastCrossed = run.findLastIndex(isCrossed);
  const latestStart = firstCrossed < 0 ? run.length - 1 : firstCrossed;

  const ends: number[][] = [];
  for (let start = 0; start <= latestStart; start++) {
    for (let end = Math.max(start, lastCrossed) + 1; end <= run.length; end++) {
      const kept = end - start;
      if (kept < run.length && mayStay(layout, run[start] ?? 0, kept, stride)) ends.push(run.toSpliced(start, kept));
      layout.work++;
    }
  }
  return ends;
}

function mayStay(layout: Layout, first: number, length: number, stride: number): boolean {
  if (length === 1) return true;
  const { nodes, root } = layout.graph;
  const last = followTiles(layout, root, first, first + length * stride, stride);
  return length >= layout.shortestWord && endsWord(nodes, last);
}
