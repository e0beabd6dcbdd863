import { builtInList } from '../../../electron/host/words/lists.ts';
import { range, without } from '../../../shared/base/lists.ts';
import { DIRECTIONS, gridOf, step, tileAt, type Direction, type Square } from '../../../shared/grid/grid.ts';
import { isOnBoard, place, STANDARD_LAYOUT } from '../../../shared/scrabble/board.ts';
import type { PlacedTile } from '../../../shared/scrabble/model.ts';
import { scorePlay } from '../../../shared/scrabble/score.ts';
import { BLANK, TILE_SETS } from '../../../shared/words/tile-sets.ts';
import { DEAD_END, endsWord, follow } from '../../../shared/words/word-graph.ts';

export const ENGLISH = builtInList('english');

export interface Play {
  tiles: readonly PlacedTile[];
  direction: Direction;
  word: string;
  score: number;
  good: boolean;
}

function playOf(board: readonly PlacedTile[], tiles: readonly PlacedTile[], list = ENGLISH): Play | undefined {
  const placement = place(STANDARD_LAYOUT, board, tiles);
  if (!placement.ok) return undefined;
  const { words, total } = scorePlay({ layout: STANDARD_LAYOUT, tileSet: TILE_SETS[list.language] }, placement.value);
  const good = words.every(({ faces }) => list.has(faces));
  return { tiles, direction: placement.value.direction, word: words[0]!.faces.join(''), score: total, good };
}

/** A test player's choice: the good play that uses most tiles. Blanks are only ever E or S. */
export function longestPlay(
  board: readonly PlacedTile[],
  rack: readonly string[],
  suits = (play: Play) => play.good,
  list = ENGLISH,
) {
  const { nodes, root, alphabet } = list.graph;
  const grid = gridOf(board);
  let best: Play | undefined;

  const hasTile = (at: Square) => tileAt(grid, at) !== undefined;
  const isAnchor = (at: Square) =>
    board.length === 0
      ? at.row === 7 && at.col === 7
      : DIRECTIONS.some((way) => hasTile(step(at, way)) || hasTile(step(at, way, -1)));

  /** Whether a word from here can reach the star or another tile. It saves most of the search. */
  function canConnect(start: Square, direction: Direction): boolean {
    return range(rack.length).some((offset) => isAnchor(step(start, direction, offset)));
  }

  function extend(at: Square, direction: Direction, node: number, left: string[], tiles: PlacedTile[]): void {
    if (node === DEAD_END) return;
    const next = step(at, direction);
    const lying = tileAt(grid, at);
    if (lying) return extend(next, direction, follow(nodes, node, alphabet.indexOf(lying.face)), left, tiles);
    const longest = best?.tiles.length ?? 0;
    if (longest === rack.length) return;
    const play = endsWord(nodes, node) && tiles.length > longest ? playOf(board, tiles, list) : undefined;
    if (play && suits(play)) best = play;
    if (!isOnBoard(STANDARD_LAYOUT, at)) return;
    for (const held of new Set(left)) {
      for (const face of held === BLANK ? ['E', 'S'] : [held]) {
        const child = follow(nodes, node, alphabet.indexOf(face));
        if (child === DEAD_END) continue;
        extend(next, direction, child, without(left, [held]), [...tiles, { ...at, face, blank: held === BLANK }]);
      }
    }
  }

  for (const row of range(15)) {
    for (const col of range(15))
      for (const direction of DIRECTIONS)
        if (canConnect({ row, col }, direction)) extend({ row, col }, direction, root, [...rack], []);
  }
  return best;
}

/** One tile that makes no word. */
export function phony(board: readonly PlacedTile[], rack: readonly string[]): Play {
  const face = rack.find((held) => held !== BLANK)!;
  const squares = range(15).flatMap((row) => range(15).map((col) => ({ row, col })));
  return squares
    .map((square) => playOf(board, [{ ...square, face, blank: false }]))
    .find((play) => play?.good === false)!;
}
