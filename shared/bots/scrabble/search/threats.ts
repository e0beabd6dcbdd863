// Orders the moves of an endgame by the opponent's threats: what they could play if it were their turn. A move that
// stays clear of a threat leaves it legal, for the same score. So a threat to go out limits what that move is worth,
// with no search at all.
import { firstLetter as lowestBit } from '../../../words/word-graph.ts';
import { equityOf, evaluate, evaluationBuffers, topPlays, type Evaluation } from '../evaluation/equity.ts';
import { forOpponent } from '../evaluation/position.ts';
import { CELLS, fullMask, MIRROR, nextEmpty } from '../movegen/cells.ts';
import { forEachLaid, leaveMaskOf, scoreOf } from '../movegen/play-list.ts';

/** An index into a list of plays, or `PASS`. */
export type Move = number;
export const PASS: Move = -1;

export interface Prospect {
  readonly move: Move;
  /** It is certain to gain no more than this. */
  readonly limit: number;
  /** Higher is likelier to be best. */
  readonly priority: number;
}

/** A set of threats is a bit mask, with the greatest in the lowest bit. */
const MAX_THREATS = 30;
/** The opponent may find as much on the new board, so only this much of a blocked threat is counted on. */
const BLOCK_DISCOUNT = 0.7;

const buffers = evaluationBuffers();
/** By cell: the threats that a tile there would block or change. */
const spoilt = new Int32Array(CELLS + 1);

/** None of the moves may end the game. */
export function prospectsOf({ position, plays, leaveValues }: Evaluation, moves: readonly Move[]): Prospect[] {
  const { config, cells, rack, unseen } = position;
  const theirs = evaluate(forOpponent(position, { rack: unseen, unseen: rack }), buffers);
  const threats = topPlays(theirs.plays, MAX_THREATS, (play) => equityOf(theirs, play));
  const goingOut = markThreats(theirs, threats);
  const equities = threats.map((threat) => equityOf(theirs, threat));
  const leavePoints = [0];
  for (const tile of rack) leavePoints.push(...leavePoints.map((points) => points + (config.tileValues[tile] ?? 0)));

  return moves.map((move) => {
    let left = (1 << threats.length) - 1;
    if (move !== PASS) forEachLaid(plays, move, cells, (cell) => (left &= ~(spoilt[cell] ?? 0)));
    const leave = move === PASS ? fullMask(rack) : leaveMaskOf(plays, move);
    const score = move === PASS ? 0 : scoreOf(plays, move);

    const out = left & goingOut ? threats[lowestBit(left & goingOut)] : undefined;
    const limit = out === undefined ? Infinity : score - scoreOf(theirs.plays, out) - 2 * (leavePoints[leave] ?? 0);
    const denied = (equities[0] ?? 0) - (equities.at(left === 0 ? -1 : lowestBit(left)) ?? 0);
    return { move, limit, priority: Math.min(limit, score + (leaveValues[leave] ?? 0) + BLOCK_DISCOUNT * denied) };
  });
}

/** Fills `spoilt` with each threat's own squares and those at the ends of its words. Returns the threats that go out. */
function markThreats({ plays, position: { cells } }: Evaluation, threats: readonly number[]): number {
  let goingOut = 0;
  spoilt.fill(0);
  for (const [index, threat] of threats.entries()) {
    const mark = (cell: number): void => {
      spoilt[cell] = spoilt[MIRROR[cell] ?? 0] = (spoilt[cell] ?? 0) | (1 << index);
    };
    const markEnds = (cell: number): void => {
      mark(nextEmpty(cells, cell, -1));
      mark(nextEmpty(cells, cell, 1));
    };
    forEachLaid(plays, threat, cells, (cell) => {
      mark(cell);
      markEnds(cell);
      markEnds(MIRROR[cell] ?? 0);
    });
    if (leaveMaskOf(plays, threat) === 0) goingOut |= 1 << index;
  }
  return goingOut;
}
