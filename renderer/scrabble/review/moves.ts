// The moves of a game as the review steps through them. Each is on the score sheet, and those with a rack are graded.
import { itemAt } from '../../../shared/base/lists.ts';
import type { Seat } from '../../../shared/core/game.ts';
import type { Coaching, Grade, Review, ReviewedTurn } from '../../../shared/scrabble/advice.ts';
import { gradeOf, lossOf, type Loss } from '../../../shared/scrabble/grades.ts';
import type { PublicTurn, View } from '../../../shared/scrabble/schemas.ts';
import { scoresOf, takesTurn } from '../../../shared/scrabble/scorekeeper/sheet.ts';

/** A move that gives up this many points is a miss, even in a game so lopsided that its grade is good. */
const MISSED_POINTS = 15;
const MAX_MISSES = 3;

export interface Graded {
  /** Its place in the host's review, by which it is asked about. */
  readonly number: number;
  readonly turn: ReviewedTurn;
  readonly coaching: Coaching;
}

export interface Move {
  /** Its place among the moves. */
  readonly at: number;
  /** Its place on the score sheet. */
  readonly index: number;
  readonly line: PublicTurn;
  /** After the move. */
  readonly scores: readonly number[];
  readonly graded: Graded | undefined;
}

export type GradedMove = Move & { readonly graded: Graded };

export function movesOf(
  { setup, turns }: Pick<View, 'setup' | 'turns'>,
  review: Review,
  refined: ReadonlyMap<number, Coaching>,
): Move[] {
  return [...turns.entries()]
    .filter(([, line]) => takesTurn(line))
    .map(([index, line], at) => {
      const number = review.findIndex((turn) => turn.index === index);
      const turn = review[number];
      const graded = turn && { number, turn, coaching: refined.get(number) ?? turn.coaching ?? byPoints(turn) };
      return { at, index, line, scores: scoresOf(setup, turns.slice(0, index + 1)), graded };
    });
}

/** A house of the first release gives values, and no grades. */
function byPoints({ best, done }: ReviewedTurn): Coaching {
  return { best, done, grade: gradeOf(lossOf(itemAt(best, 0), done)), reasons: [], isExact: false };
}

export function isGraded(move: Move): move is GradedMove {
  return move.graded !== undefined;
}

/** Only a house that coaches can grade another move in its place. */
export function canTryAgain(move: Move): move is GradedMove {
  return move.graded?.turn.coaching !== undefined;
}

export function lossIn({ best, done }: Coaching): Loss {
  return lossOf(itemAt(best, 0), done);
}

export function isMiss(coaching: Coaching): boolean {
  return !['best', 'good'].includes(coaching.grade) || lossIn(coaching).points >= MISSED_POINTS;
}

/** Negative if the first lost less. Chances count to the nearest hundredth, and then points decide. */
export function compareLosses(one: Loss, other: Loss): number {
  const percent = ({ winChance = 0 }: Loss): number => Math.round(winChance * 100);
  return percent(one) - percent(other) || Math.round(one.points - other.points);
}

export function gradedMovesOf(moves: readonly Move[], seat: Seat): GradedMove[] {
  return moves.filter(isGraded).filter(({ line }) => line.seat === seat);
}

/** In the order of play. */
export function missesOf(moves: readonly Move[], seat: Seat): GradedMove[] {
  return gradedMovesOf(moves, seat).filter(({ graded }) => isMiss(graded.coaching));
}

export function biggestMissesOf(moves: readonly Move[], seat: Seat): GradedMove[] {
  return missesOf(moves, seat)
    .sort((a, b) => compareLosses(lossIn(b.graded.coaching), lossIn(a.graded.coaching)))
    .slice(0, MAX_MISSES);
}

export function gradeIfMissed({ graded }: Move): Grade | undefined {
  const grade = graded?.coaching.grade;
  return grade === 'best' || grade === 'good' ? undefined : grade;
}
