// How far a move fell short of the best, and the grade that this earns.
import { itemAt } from '../base/lists.ts';
import type { Choice, CoachedChoice, Grade, TurnToReview } from './advice.ts';

/** The most that each grade may lose: of the chance to win, or in points where there is no such chance to give. */
const GRADES: readonly { readonly grade: Grade; readonly winChance: number; readonly points: number }[] = [
  { grade: 'good', winChance: 0.03, points: 7 },
  { grade: 'inaccuracy', winChance: 0.07, points: 15 },
  { grade: 'mistake', winChance: 0.15, points: 30 },
];
/** A move this close to the best, by both measures, is as good. */
const AS_GOOD = { winChance: 0.005, points: 1 };

export interface Loss {
  readonly points: number;
  /** Only in a game of two. */
  readonly winChance: number | undefined;
}

export function lossOf(best: CoachedChoice, done: CoachedChoice): Loss {
  return {
    points: Math.max(0, (best.spread ?? best.value) - (done.spread ?? done.value)),
    winChance: best.winChance === undefined ? undefined : Math.max(0, best.winChance - (done.winChance ?? 0)),
  };
}

type Outlook = Pick<CoachedChoice, 'winChance' | 'spread'>;

/** Chances count as equal to the nearest thousandth, so that in a game that is won or lost the points decide. */
export function likeliestToWinFirst(a: Outlook, b: Outlook): number {
  const thousandths = ({ winChance = 0 }: Outlook): number => Math.round(winChance * 1000);
  return thousandths(b) - thousandths(a) || (b.spread ?? 0) - (a.spread ?? 0);
}

export function gradeOf({ points, winChance }: Loss): Grade {
  if (points <= AS_GOOD.points && (winChance ?? 0) <= AS_GOOD.winChance) return 'best';
  const fits = GRADES.find((most) => (winChance === undefined ? points <= most.points : winChance <= most.winChance));
  return fits?.grade ?? 'blunder';
}

export function scoreOf(choice: Choice): number {
  return choice.kind === 'play' ? choice.score : 0;
}

/** The mover's, in a game of two. */
export function leadBefore({ scores, seat, done, withdrawn }: TurnToReview): number {
  return itemAt(scores, seat) - (withdrawn ? 0 : scoreOf(done)) - itemAt(scores, 1 - seat);
}
