import { holds, without } from '../../../shared/base/lists.ts';
import { sameSquare, type Square } from '../../../shared/grid/grid.ts';
import { rackFace } from '../../../shared/scrabble/board.ts';
import type { PlacedTile } from '../../../shared/scrabble/model.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';

/** The id is local to the page, so that a tile can be followed from the rack to the board and back. */
export interface HeldTile {
  readonly id: number;
  readonly face: Face;
}

/** A tile that is being tried on the board. A blank's `face` is empty until it has been named. */
export interface TriedTile extends PlacedTile {
  readonly id: number;
}

/** A player's tiles as they have arranged them. None of it is sent to the host until Play. */
export interface Draft {
  /** In rack order, those on the board included, so that each goes back to its old place. */
  readonly tiles: readonly HeldTile[];
  /** In the order in which they were put down. */
  readonly tried: readonly TriedTile[];
  readonly nextId: number;
}

export const EMPTY_DRAFT: Draft = { tiles: [], tried: [], nextId: 0 };

export function onRack({ tiles, tried }: Draft): HeldTile[] {
  return tiles.filter(({ id }) => !tried.some((tile) => tile.id === id));
}

export function triedAt({ tried }: Draft, square: Square): TriedTile | undefined {
  return tried.find((tile) => sameSquare(tile, square));
}

/** Puts a tile on a square. One of the player's own that lay there goes to where this one came from. */
export function put(draft: Draft, id: number, { row, col }: Square, letter = ''): Draft {
  const tile = draft.tiles.find((other) => other.id === id);
  if (!tile) return draft;
  const blank = tile.face === BLANK;
  const from = draft.tried.find((other) => other.id === id);
  const displaced = triedAt(draft, { row, col });
  const staying = draft.tried.filter((other) => other !== from && other !== displaced);
  const swapped = from && displaced && displaced !== from ? [{ ...displaced, row: from.row, col: from.col }] : [];
  const face = blank ? letter || (from?.face ?? '') : tile.face;
  return { ...draft, tried: [...staying, ...swapped, { id, row, col, face, blank }] };
}

/** Back to the rack: to its old place, or to the given place among the tiles that are there. */
export function toRack(draft: Draft, id: number, place?: number): Draft {
  const tried = draft.tried.filter((tile) => tile.id !== id);
  if (place === undefined) return { ...draft, tried };

  const others = draft.tiles.filter((tile) => tile.id !== id);
  const follower = onRack({ ...draft, tiles: others })[place];
  const index = follower ? others.indexOf(follower) : others.length;
  return { ...draft, tried, tiles: others.toSpliced(index, 0, ...draft.tiles.filter((tile) => tile.id === id)) };
}

export function recall(draft: Draft): Draft {
  return { ...draft, tried: [] };
}

/** The tile that a typed letter means: the letter itself, or else a blank. */
export function tileFor(draft: Draft, face: Face, forceBlank: boolean): HeldTile | undefined {
  const find = (wanted: Face): HeldTile | undefined => onRack(draft).find((tile) => tile.face === wanted);
  return forceBlank ? find(BLANK) : (find(face) ?? find(BLANK));
}

/**
 * Brings the draft in line with the rack and board that the host has sent. The player's order is kept and new tiles go
 * on the end. If anything now lies where they were trying tiles out, all of those come back.
 */
export function reconcile(draft: Draft, rack: readonly Face[], board: readonly PlacedTile[]): Draft {
  const lyingUnder = (tile: TriedTile): PlacedTile | undefined => board.find((other) => sameSquare(other, tile));
  const faces = draft.tiles.map(({ face }) => face);
  const sameRack = faces.length === rack.length && holds(faces, rack);
  if (sameRack && !draft.tried.some(lyingUnder)) return draft;
  if (sameRack) return recall(draft);

  const isPlayed = ({ id, face }: HeldTile): boolean =>
    draft.tried.some((tile) => {
      const under = lyingUnder(tile);
      return tile.id === id && under !== undefined && rackFace(under) === face;
    });
  let fresh = rack;
  const staying = draft.tiles.filter((tile) => {
    const stays = !isPlayed(tile) && fresh.includes(tile.face);
    if (stays) fresh = without(fresh, [tile.face]);
    return stays;
  });
  const arriving = fresh.map((face, index) => ({ id: draft.nextId + index, face }));
  return { tiles: [...staying, ...arriving], tried: [], nextId: draft.nextId + arriving.length };
}
