// What follows from the lines of a score sheet by adding up. Nothing here scores a play.
import { itemAt, sum } from '../../base/lists.ts';
import type { Seat } from '../../core/game.ts';
import type { Face } from '../../words/alphabet.ts';
import { allTiles } from '../../words/tile-sets.ts';
import { RACK_SIZE } from '../constants.ts';
import type { PlacedTile, Setup } from '../model.ts';
import type { PublicTurn } from '../schemas.ts';
import { pointsOf } from '../score.ts';

/** Its `score.total` is what counts: the announced score, if there is one. */
export interface PlayLine extends Extract<PublicTurn, { type: 'played' }> {
  readonly announced: number | null;
  /** What the tiles come to. */
  readonly computed: number;
  /** Tiles entered with it whose squares an earlier turn has filled since. */
  readonly covered: readonly PlacedTile[];
  /** A play that a correction has left in conflict with the board keeps the score that it had. */
  readonly fits: boolean;
}

/** An exchange of an unknown number of tiles has a `count` of 0. */
export type SheetLine = (PlayLine | Exclude<PublicTurn, { type: 'played' }>) & {
  /** The words that were typed for the judge. */
  readonly judged?: readonly string[];
  /** Where a record gives them: the tiles held, and those exchanged. */
  readonly rack?: readonly Face[];
  readonly returned?: readonly Face[];
};

function tilesDown(turn: PublicTurn): readonly PlacedTile[] {
  return turn.type === 'played' && turn.verdict?.good !== false ? turn.tiles : [];
}

export function boardOf(turns: readonly PublicTurn[]): PlacedTile[] {
  return turns.flatMap(tilesDown);
}

export function scoresOf({ seats }: Setup, turns: readonly PublicTurn[]): number[] {
  return seats.map((_, seat) => sum(turns.filter((turn) => turn.seat === seat).map(pointsOf)));
}

/** The lines whose tiles the board lacks. */
export function gapsIn(turns: readonly SheetLine[]): number[] {
  return turns.flatMap((turn, line) => {
    const lacksTiles = turn.type === 'scored' || (turn.type === 'played' && !turn.fits);
    return lacksTiles && turn.verdict?.good !== false ? [line] : [];
  });
}

export function turnsOwedBy(seat: Seat, turns: readonly SheetLine[]): number {
  const failed = turns.filter(
    (turn) => 'verdict' in turn && turn.verdict?.good && turn.verdict.costsTurn && turn.verdict.by === seat,
  );
  return failed.length - turns.filter((turn) => turn.type === 'turn-lost' && turn.seat === seat).length;
}

/** Whose turn follows these lines. On an empty sheet it may be anyone's. */
export function seatNext({ seats }: Setup, turns: readonly SheetLine[]): Seat | undefined {
  const last = turns.findLast(({ type }) => type !== 'adjusted');
  return last && (last.seat + 1) % seats.length;
}

export interface TileCounts {
  readonly bagSize: number;
  readonly rackSizes: readonly number[];
}

/** Where the tiles off the board are, if the set is whole and everyone drew in turn. Gaps make it too high. */
export function tileCounts({ tileSet, seats }: Setup, turns: readonly PublicTurn[]): TileCounts {
  const rackSizes = seats.map(() => RACK_SIZE);
  let bagSize = allTiles(tileSet).length - sum(rackSizes);
  for (const turn of turns) {
    const kept = Math.max(0, itemAt(rackSizes, turn.seat) - tilesDown(turn).length);
    const drawn = Math.min(bagSize, tilesDown(turn).length);
    rackSizes[turn.seat] = Math.min(RACK_SIZE, kept + drawn);
    bagSize -= drawn;
  }
  return { bagSize, rackSizes };
}

/** The seat that has played its last tile, by the count. */
export function seatOut(setup: Setup, turns: readonly SheetLine[]): Seat | null {
  const seat = gapsIn(turns).length === 0 ? tileCounts(setup, turns).rackSizes.indexOf(0) : -1;
  return seat < 0 ? null : seat;
}
