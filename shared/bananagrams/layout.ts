import { keyOf, sameSquare, type Square } from '../grid/grid.ts';
import type { Face } from '../words/alphabet.ts';

/** The table reaches this many squares from its middle, each way. */
export const TABLE_REACH = 9999;

/** A serial number, given at the draw. It says nothing of the face, and a tile drawn again gets a new one. */
export type TileId = number;

export interface Tile {
  readonly id: TileId;
  readonly face: Face;
}

export type GridTile = Tile & Square;

/** One player's tiles, or everybody's in Cooperative. Both lists are in the order of the draw. */
export interface Layout {
  readonly hand: readonly Tile[];
  readonly grid: readonly GridTile[];
}

/** Where one tile goes. `null` is the hand. */
export interface Placing {
  readonly tile: TileId;
  readonly to: Square | null;
}

/** Every tile is lifted before any is put down, so a swap or a block is one move. */
export type Move = readonly Placing[];

export interface MoveProblem {
  readonly code: 'tile-named-twice' | 'off-the-table' | 'square-taken';
}

export const NO_TILES: Layout = { hand: [], grid: [] };

export function tilesOf({ hand, grid }: Layout): Tile[] {
  return [...hand, ...grid];
}

/** The part of a move that changes something: its tiles that are in the layout, and not yet where they go. */
export function changesOf({ hand, grid }: Layout, move: Move): Move {
  const inHand = new Set(hand.map(({ id }) => id));
  const laid = new Map(grid.map((tile) => [tile.id, tile]));
  return move.filter(({ tile, to }) => {
    const from = laid.get(tile);
    return from ? !to || !sameSquare(from, to) : to !== null && inHand.has(tile);
  });
}

export function moveProblem(layout: Layout, move: Move): MoveProblem | undefined {
  if (new Set(move.map(({ tile }) => tile)).size < move.length) return { code: 'tile-named-twice' };
  if (move.some(({ to }) => to && Math.max(Math.abs(to.row), Math.abs(to.col)) > TABLE_REACH)) {
    return { code: 'off-the-table' };
  }
  const { grid } = afterMove(layout, move);
  return new Set(grid.map(keyOf)).size < grid.length ? { code: 'square-taken' } : undefined;
}

/** It checks nothing. A tile that is not in the layout is passed over. */
export function afterMove(layout: Layout, move: Move): Layout {
  const targets = new Map(move.map(({ tile, to }) => [tile, to]));
  const hand = layout.hand.filter(({ id }) => !targets.has(id));
  const grid = layout.grid.filter(({ id }) => !targets.has(id));
  for (const { id, face } of tilesOf(layout)) {
    const to = targets.get(id);
    if (to) grid.push({ id, face, row: to.row, col: to.col });
    else if (to === null) hand.push({ id, face });
  }
  return { hand: hand.sort(byId), grid: grid.sort(byId) };
}

/** The layout as it will be once the host has had these moves. One that no longer fits is left out, as the host will. */
export function withPendingMoves(layout: Layout, moves: readonly Move[]): Layout {
  return moves.reduce((before, move) => (moveProblem(before, move) ? before : afterMove(before, move)), layout);
}

export function withoutTile({ hand, grid }: Layout, tile: TileId): Layout {
  return { hand: hand.filter(({ id }) => id !== tile), grid: grid.filter(({ id }) => id !== tile) };
}

function byId(a: Tile, b: Tile): number {
  return a.id - b.id;
}
