import type { ScoreMismatch } from '../../scrabble/scorekeeper/schemas.ts';
import type { Step } from './replay.ts';

/** A step of a record, with the points that it was counted for at the table. */
export interface CountedStep extends Step {
  readonly points: number;
  readonly slips: readonly Omit<ScoreMismatch, 'sheetLine'>[];
}

/**
 * The players' own score counts, unless the running total shows that it is only miswritten. A wrong total is pointed
 * out once, whether the later ones go on from it or from the right one.
 */
export function countSteps(steps: readonly Step[]): CountedStep[] {
  const counted: CountedStep[] = [];
  const totals = new Map<number, { readonly recorded: number; readonly computed: number }>();
  for (const step of steps) {
    const { line, seat, score, total, action } = step.event;
    const before = totals.get(seat) ?? { recorded: 0, computed: 0 };
    const leadsToTotal = (points: number): boolean => [before.recorded, before.computed].includes(total - points);

    // A withdrawal takes back whatever the play was counted for, and old programs write it as +0.
    const isWithdrawal = action.type === 'withdrawal';
    const due = isWithdrawal ? 0 - (counted.at(-1)?.points ?? 0) : step.score;
    const mayDiffer = action.type === 'play' || action.type === 'leftovers';
    const points = mayDiffer && !leadsToTotal(due) && leadsToTotal(score) ? score : due;

    const slips: Omit<ScoreMismatch, 'sheetLine'>[] = [];
    const isRight = score === due || (isWithdrawal && score === 0);
    const computed = before.computed + points;
    if (!isRight) slips.push({ of: 'score', line, seat, recorded: score, computed: due });
    if (!leadsToTotal(points)) slips.push({ of: 'total', line, seat, recorded: total, computed });
    counted.push({ ...step, points, slips });
    totals.set(seat, { recorded: total, computed });
  }
  return counted;
}
