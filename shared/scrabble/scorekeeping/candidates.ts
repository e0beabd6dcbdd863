// Where a typed word can lie. No word list is consulted, so the places offered tell nothing of what is good.
import { range } from '../../base/lists.ts';
import { refuse, type Result } from '../../base/result.ts';
import { DIRECTIONS, gridOf, keyOf, neighbours, step, tileAt, type Grid } from '../../grid/grid.ts';
import { isOnBoard, joiningFault, placeAnywhere, type Placement, type PlacementRefusal } from '../board.ts';
import { RACK_SIZE } from '../constants.ts';
import type { Coordinate, Equipment, PlacedTile } from '../model.ts';
import { scorePlay } from '../score.ts';

export type Letter = Pick<PlacedTile, 'face' | 'blank'>;

export interface BoardContext extends Equipment {
  readonly board: readonly PlacedTile[];
  readonly hasGaps: boolean;
}

/** The whole word, laid from a square over whatever of it is there already. */
export function placeWord(
  { layout, board }: BoardContext,
  at: Coordinate,
  word: readonly Letter[],
): Result<Placement, PlacementRefusal> {
  const tiles = newTiles(gridOf(board), at, word);
  return tiles ? placeAnywhere(layout, board, tiles) : refuse({ code: 'square-taken' });
}

/** Every place where the word fits and is the whole word, the likelier first. */
export function placesFor(surface: BoardContext, word: readonly Letter[]): Placement[] {
  const { layout, board, hasGaps } = surface;
  const grid = gridOf(board);
  const starts = DIRECTIONS.flatMap((direction) =>
    range(layout.length).flatMap((row) => range(layout.length).map((col) => ({ row, col, direction }))),
  );

  // One tile may spell the word both ways.
  const places = new Map<string, Placement>();
  for (const at of starts) {
    const beyond = [step(at, at.direction, -1), step(at, at.direction, word.length)];
    if (!isOnBoard(layout, step(at, at.direction, word.length - 1))) continue;
    const tiles = beyond.some((square) => tileAt(grid, square)) ? undefined : newTiles(grid, at, word);
    if (!tiles || (tiles.length > RACK_SIZE && !hasGaps)) continue;

    // Most places touch nothing, and those are quicker placed on a bare board.
    const touches = tiles.flatMap(neighbours).some((square) => tileAt(grid, square));
    const placement = placeAnywhere(layout, touches ? board : [], tiles);
    if (placement.ok && (hasGaps || joins(surface, placement.value)))
      places.set(tiles.map(keyOf).join(), placement.value);
  }
  const oddness = (placement: Placement): number =>
    joins(surface, placement) ? placement.words.length : layout.length;
  return [...places.values()].sort((a, b) => oddness(a) - oddness(b) || a.tiles.length - b.tiles.length);
}

export function joins({ layout, board }: BoardContext, placement: Placement): boolean {
  return joiningFault(layout, board, placement) === undefined;
}

/** The placements that come to a score, taking as few more of their tiles for blanks as will do it. */
export function placesScoring(surface: BoardContext, placements: readonly Placement[], score: number): Placement[] {
  const totalOf = (placement: Placement): number => scorePlay(surface, placement).total;
  const blanksIn = (tiles: readonly PlacedTile[]): number => tiles.filter(({ blank }) => blank).length;
  const spare = surface.tileSet.blanks - blanksIn(surface.board);

  let exact = placements.filter((placement) => totalOf(placement) === score);
  // Of the hundreds of places that touch nothing, some would come to almost any score with a blank or two.
  let tried = placements.filter((placement) => placements.length === 1 || joins(surface, placement));
  while (exact.length === 0 && tried.length > 0) {
    // A blank only ever lowers a score.
    tried = withOneMoreBlank(tried.filter((place) => blanksIn(place.tiles) < spare && totalOf(place) > score));
    exact = tried.filter((placement) => totalOf(placement) === score);
  }
  return exact;
}

function withOneMoreBlank(placements: readonly Placement[]): Placement[] {
  const all = placements.flatMap((place) => place.tiles.flatMap((tile) => (tile.blank ? [] : asBlank(place, tile))));
  return [...new Map(all.map((place) => [JSON.stringify(place.tiles), place])).values()];
}

function asBlank({ tiles, direction, words }: Placement, tile: PlacedTile): Placement {
  const blank = { ...tile, blank: true };
  const swapped = (run: readonly PlacedTile[]): PlacedTile[] => run.map((other) => (other === tile ? blank : other));
  return { tiles: swapped(tiles), direction, words: words.map(swapped) };
}

function newTiles(grid: Grid<PlacedTile>, at: Coordinate, word: readonly Letter[]): PlacedTile[] | undefined {
  const tiles = word.map((letter, index) => ({ ...step(at, at.direction, index), ...letter }));
  const agrees = tiles.every((tile) => (tileAt(grid, tile) ?? tile).face === tile.face);
  return agrees ? tiles.filter((tile) => !tileAt(grid, tile)) : undefined;
}
