// Tracks the tiles through a record's moves, from nothing but what those moves show.
import { itemAt, sum, without } from '../../base/lists.ts';
import { RACK_SIZE } from '../../scrabble/constants.ts';
import type { Setup } from '../../scrabble/model.ts';
import type { Face } from '../../words/alphabet.ts';
import { allTiles, BLANK } from '../../words/tile-sets.ts';
import type { GcgAction } from './record.ts';

/** After so many scoreless turns running, other programs hold the game to be over. */
export const SCORELESS_LIMIT = 6;

export interface Tracking {
  /** The tiles on the racks and in the bag. */
  readonly offBoard: readonly Face[];
  readonly rackSizes: readonly number[];
  /** By seat: the tiles that a withdrawn play has shown, and that are still held. */
  readonly shown: readonly (readonly Face[])[];
  /** Turns since the last play that stood. */
  readonly scoreless: number;
}

interface Move {
  readonly seat: number;
  readonly action: GcgAction;
}

/** How things stand before each move, and lastly after them all. */
export function tilesTracked({ tileSet, seats }: Setup, moves: readonly Move[]): Tracking[] {
  const start = { offBoard: allTiles(tileSet), rackSizes: seats.map(() => RACK_SIZE), shown: seats.map(() => []) };
  const tracked: Tracking[] = [{ ...start, scoreless: 0 }];
  for (const [index, move] of moves.entries()) {
    tracked.push(
      move.action.type === 'withdrawal'
        ? afterWithdrawal(itemAt(tracked, index - 1), itemAt(moves, index - 1))
        : after(itemAt(tracked, index), move),
    );
  }
  return tracked;
}

export function bagSize({ offBoard, rackSizes }: Tracking): number {
  return Math.max(0, offBoard.length - sum(rackSizes));
}

/** The tiles that a move takes from the rack, as far as it names them. */
export function tilesUsed(action: GcgAction): readonly Face[] {
  if (action.type === 'exchange') return action.tiles ?? [];
  if (action.type !== 'play') return [];
  return action.word.flatMap((letter) => (letter.through ? [] : letter.blank ? BLANK : letter.face));
}

function after(before: Tracking, { seat, action }: Move): Tracking {
  const { offBoard, rackSizes, shown, scoreless } = before;
  if (action.type === 'play') {
    const used = tilesUsed(action);
    const kept = Math.max(0, itemAt(rackSizes, seat) - used.length);
    return {
      offBoard: without(offBoard, used),
      rackSizes: rackSizes.with(seat, Math.min(RACK_SIZE, kept + Math.min(bagSize(before), used.length))),
      shown: shown.with(seat, without(itemAt(shown, seat), used)),
      scoreless: 0,
    };
  }
  if (action.type === 'score-only') return { ...before, scoreless: 0 };
  if (action.type !== 'exchange' && action.type !== 'pass') return before;

  const resigns = action.type === 'pass' && action.standsFor === 'resignation';
  return {
    offBoard,
    rackSizes: resigns ? rackSizes.with(seat, 0) : rackSizes,
    shown: resigns || action.type === 'exchange' ? shown.with(seat, []) : shown,
    scoreless: scoreless + 1,
  };
}

function afterWithdrawal(beforePlay: Tracking, { seat, action }: Move): Tracking {
  const known = itemAt(beforePlay.shown, seat);
  const shown = beforePlay.shown.with(seat, [...known, ...without(tilesUsed(action), known)]);
  return { ...beforePlay, shown, scoreless: beforePlay.scoreless + 1 };
}
