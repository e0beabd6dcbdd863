import type { GridTile, Move, Tile, TileId } from '../../bananagrams/model.ts';
import type { View } from '../../bananagrams/schemas.ts';
import type { Seat } from '../../core/game.ts';
import { gridOf, neighbours, tileAt, type Square } from '../../grid/grid.ts';
import type { WordList } from '../../words/word-list.ts';
import { letterTraits } from '../solver/word-search.ts';

export function heldByOthers({ holds }: View, seat: Seat): Set<TileId> {
  return new Set(holds.flatMap((hold) => (hold.seat === seat ? [] : hold.tiles)));
}

/** The most awkward letters first. */
export function hardestFirst<Held extends Tile>(tiles: readonly Held[], { language, graph }: WordList): Held[] {
  const traits = letterTraits(language);
  const difficulty = ({ face }: Tile): number => traits[graph.alphabet.indexOf(face)]?.difficulty ?? 0;
  return tiles.toSorted((a, b) => difficulty(b) - difficulty(a));
}

/** Those of some tiles that lie on or beside any of the squares. */
export function touching(tiles: readonly GridTile[], squares: readonly Square[]): GridTile[] {
  const taken = gridOf(squares);
  return tiles.filter((tile) => [tile, ...neighbours(tile)].some((square) => tileAt(taken, square)));
}

export function moveTo(tiles: readonly GridTile[]): Move {
  return tiles.map(({ id, row, col }) => ({ tile: id, to: { row, col } }));
}
