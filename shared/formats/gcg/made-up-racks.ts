// Other programs want a rack on every move, and check it against the tile set and the board.
import { holds, itemAt, without } from '../../base/lists.ts';
import { RACK_SIZE } from '../../scrabble/constants.ts';
import type { Setup } from '../../scrabble/model.ts';
import type { Face } from '../../words/alphabet.ts';
import { tilesTracked, tilesUsed, type Tracking } from './tracking.ts';
import { isTurn, type WrittenMove } from './written-moves.ts';

/** Makes up a rack for each move that has none that would pass. It draws only on the moves, so it gives nothing away. */
export function withRacks(setup: Setup, moves: readonly WrittenMove[]): WrittenMove[] {
  const tracked = tilesTracked(setup, moves);
  const racked: WrittenMove[] = [];
  for (const [index, move] of moves.entries()) {
    const tracking = itemAt(tracked, index);
    if (move.action.type === 'withdrawal') {
      racked.push({ ...move, madeUpRack: racked.at(-1)?.madeUpRack });
    } else if (move.isOursAlone || move.action.type === 'leftovers' || wouldPass(move, tracking)) {
      racked.push(move);
    } else {
      const later = moves.slice(index + 1).flatMap((next) => tilesSeenOf(move.seat, next));
      racked.push({ ...move, madeUpRack: madeUp(move, tracking, later) });
    }
  }
  return racked;
}

function wouldPass(move: WrittenMove, tracking: Tracking): boolean {
  const { seat, action, rack = [] } = move;
  const used = tilesUsed(action);
  const fits = rack.length >= fewestTiles(move) && rack.length <= RACK_SIZE && holds(rack, used);
  // Late in a game, a rack of only the tiles played would be taken for going out.
  const seemsOut =
    action.type === 'play' && rack.length === used.length && tracking.offBoard.length - used.length <= RACK_SIZE;
  const staysIn = itemAt(tracking.rackSizes, seat) > used.length;
  return fits && holds(tilesFreeFor(move, tracking), rack) && !(seemsOut && staysIn);
}

/** A full rack: the tiles used, then those that the player is seen to have later, then the first in the alphabet. */
function madeUp(move: WrittenMove, tracking: Tracking, later: readonly Face[]): Face[] | undefined {
  const used = tilesUsed(move.action);
  const free = without(tilesFreeFor(move, tracking), used);
  const wanted = [...without(itemAt(tracking.shown, move.seat), used), ...later.slice(0, RACK_SIZE)];
  const likely = without(wanted, without(wanted, free));
  const size = Math.max(itemAt(tracking.rackSizes, move.seat), fewestTiles(move));
  const rack = [...used, ...likely, ...without(free, likely)].slice(0, size);
  return rack.length > 0 ? rack : undefined;
}

function fewestTiles({ action }: WrittenMove): number {
  return action.type === 'exchange' ? action.count : Math.max(1, tilesUsed(action).length);
}

/** A finisher holds nothing, yet a bonus or a penalty needs a rack: for those, any tile off the board will do. */
function tilesFreeFor(move: WrittenMove, { offBoard, shown }: Tracking): readonly Face[] {
  return isTurn(move) ? without(offBoard, shown.with(move.seat, []).flat()) : offBoard;
}

/** A finisher's line shows the other player's tiles. */
function tilesSeenOf(seat: number, { seat: mover, action, rack }: WrittenMove): readonly Face[] {
  if (action.type === 'leftovers') return (mover === seat) === (rack !== undefined) ? action.tiles : [];
  return mover === seat ? tilesUsed(action) : [];
}
