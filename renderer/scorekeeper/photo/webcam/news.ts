// What a webcam's reading is worth interrupting the players for.
import type { BoardReading } from '../../../../shared/core/board-reading.ts';
import { keyOf, sameSquare } from '../../../../shared/grid/grid.ts';
import { compare } from '../../../../shared/scrabble/scorekeeper/photo/comparison.ts';
import { likeliestOrder } from '../../../../shared/scrabble/scorekeeper/photo/order.ts';
import { propose } from '../../../../shared/scrabble/scorekeeper/photo/proposal.ts';
import type { View } from '../../../../shared/scrabble/scorekeeper/schemas.ts';
import { tilesDown } from '../../../../shared/scrabble/scorekeeper/sheet.ts';
import type { Face } from '../../../../shared/words/alphabet.ts';

/** The squares on which tiles have come or gone, by `keyOf`. A doubtful one has no face. */
export type News = ReadonlyMap<string, Face | undefined>;

/** With more, something is lying over the board. */
const MOST = { hidden: 2, doubts: 20 };

/** Nothing if the board is not clearly in view. */
export function newsIn(game: View, photo: BoardReading): News | undefined {
  const comparison = compare(game, photo, new Map());
  const { tiles, written, doubts, gone, isOtherBoard } = comparison;
  const goneTiles = game.turns.flatMap((turn, line) => (line === gone ? tilesDown(turn) : []));
  const unexplained = doubts.filter((doubt) => !goneTiles.some((tile) => sameSquare(tile, doubt)));
  const hidden = unexplained.filter(({ why, choices }) => why === 'differs' && choices.includes(null));
  if (isOtherBoard || hidden.length > MOST.hidden || unexplained.length > MOST.doubts) return undefined;

  const order = likeliestOrder(game.setup, tiles, written);
  const fresh = order && propose(game, comparison, order).tiles;
  const faceOf = (tile: (typeof tiles)[number]) =>
    doubts.some((doubt) => sameSquare(doubt, tile)) ? undefined : tile.face;
  return fresh && new Map([...goneTiles, ...fresh].map((tile) => [keyOf(tile), faceOf(tile)]));
}

/** A doubtful letter may be read differently each time, which is no news. */
export function isSameNews(a: News, b: News): boolean {
  return (
    a.size === b.size && [...a].every(([key, face]) => b.has(key) && (face ?? b.get(key)) === (b.get(key) ?? face))
  );
}
