import { moveProblem, tilesOf } from '../../../shared/bananagrams/layout.ts';
import type { Layout, Move, TileId } from '../../../shared/bananagrams/model.ts';
import { sameSquare, type Square } from '../../../shared/grid/grid.ts';

/** A move as it was made: where each tile lay, and where it went. `null` is the hand. */
export type Step = readonly { readonly tile: TileId; readonly from: Square | null; readonly to: Square | null }[];

/** The latest of each is last. */
export interface UndoHistory {
  readonly undos: readonly Step[];
  readonly redos: readonly Step[];
}

export const NO_HISTORY: UndoHistory = { undos: [], redos: [] };

function placeOf({ grid }: Layout, tile: TileId): Square | null {
  const laid = grid.find(({ id }) => id === tile);
  return laid ? { row: laid.row, col: laid.col } : null;
}

export function stepOf(layout: Layout, move: Move): Step {
  return move.map(({ tile, to }) => ({ tile, from: placeOf(layout, tile), to }));
}

/** Whether a tile lies where a step left it. */
function isUnmoved(layout: Layout, { tile, to }: Step[number]): boolean {
  const place = placeOf(layout, tile);
  return place && to ? sameSquare(place, to) : place === to;
}

/**
 * The move that reverses the latest step that can still be reversed, and the steps before that one. A step is passed over
 * if somebody has since moved or picked up one of its tiles, or filled a square that it emptied. Dumped tiles are left out.
 */
export function latestReversal(
  steps: readonly Step[],
  layout: Layout,
  isHeld: (tile: TileId) => boolean,
): { move: Move; rest: readonly Step[]; passedOver: boolean } {
  const own = new Set(tilesOf(layout).map(({ id }) => id));
  let passedOver = false;
  for (const [index, whole] of [...steps.entries()].reverse()) {
    const step = whole.filter(({ tile }) => own.has(tile));
    if (step.length === 0) continue;
    const move = step.map(({ tile, from }) => ({ tile, to: from }));
    const isUntouched = step.every((part) => isUnmoved(layout, part) && !isHeld(part.tile));
    if (isUntouched && !moveProblem(layout, move)) return { move, rest: steps.slice(0, index), passedOver };
    passedOver = true;
  }
  return { move: [], rest: [], passedOver };
}
