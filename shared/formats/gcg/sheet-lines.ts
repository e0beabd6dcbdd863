// Turns the steps of a replayed record into the lines of a score sheet, and finds its slips.
import { itemAt } from '../../base/lists.ts';
import { refuse, succeed, type Result } from '../../base/result.ts';
import { MAX_LINES, MAX_TILES } from '../../scrabble/constants.ts';
import type { Setup } from '../../scrabble/model.ts';
import type { ScoreMismatch, SheetLine, Source } from '../../scrabble/scorekeeper/schemas.ts';
import { playLine } from '../../scrabble/scorekeeper/sheet.ts';
import type { GcgErrorAt } from './errors.ts';
import type { GcgAction } from './record.ts';
import { isFinalSum, type Step } from './replay.ts';

export interface ImportedSheet extends Required<Pick<Source, 'slips' | 'rackSlips'>> {
  readonly turns: readonly SheetLine[];
  /** For each step, the line of the sheet that it belongs to: -1 above the first, and `null` among the final sums. */
  readonly places: readonly (number | null)[];
}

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

/** One line of the sheet may take several of the record, so it is the sheet that has a limit. */
export function sheetOf(
  setup: Setup,
  steps: readonly CountedStep[],
  isOver: boolean,
): Result<ImportedSheet, GcgErrorAt> {
  const turns: SheetLine[] = [];
  const places: (number | null)[] = [];
  for (const step of steps) {
    const { action, line } = step.event;
    if (isOver && isFinalSum(step.event)) {
      places.push(null);
    } else if (action.type === 'pass' && action.standsFor === 'filler') {
      places.push(turns.length - 1);
    } else {
      const [place, turn] = amended(setup, turns, step) ?? [turns.length, newLine(setup, step)];
      if (place >= MAX_LINES) return refuse({ code: 'too-long', of: 'moves', limit: MAX_LINES, line });
      turns[place] = turn;
      places.push(place);
    }
  }

  const sheetLineOf = (index: number): number | null => {
    const place = itemAt(places, index);
    return place === -1 ? null : place;
  };
  const slips = steps.flatMap((step, index) => step.slips.map((slip) => ({ ...slip, sheetLine: sheetLineOf(index) })));
  const rackSlips = steps.flatMap(({ event: { line, seat }, notOnRack }, index) =>
    notOnRack ? { line, sheetLine: sheetLineOf(index), seat, use: notOnRack.use, face: notOnRack.face } : [],
  );
  return succeed({ turns, places, slips, rackSlips });
}

/** A step that completes the player's last turn: that turn's place on the sheet, and the turn as it is then. */
function amended(setup: Setup, turns: readonly SheetLine[], step: CountedStep): [number, SheetLine] | undefined {
  const { event, points } = step;
  const { seat, action } = event;
  const place = turns.findLastIndex((turn) => turn.seat === seat && turn.type !== 'adjusted');
  const last = turns[place];
  if (action.type === 'score-only') {
    return last?.type === 'passed' && place === turns.length - 1 ? [place, newLine(setup, step)] : undefined;
  }
  if (action.type === 'miscount' && last?.type === 'played' && last.verdict?.good !== false) {
    const total = last.score.total + points;
    return [place, { ...last, announced: total, score: { ...last.score, total } }];
  }
  if (!last || !('verdict' in last) || last.verdict) return undefined;

  // A record does not say who challenged. With two players it can only be the other.
  const by = (seat + 1) % setup.seats.length;
  if (action.type === 'withdrawal') return [place, { ...last, verdict: { by, good: false, named: [] } }];
  if (action.type !== 'challenge-bonus') return undefined;
  return [place, { ...last, verdict: { by, good: true, points, costsTurn: false } }];
}

function newLine(setup: Setup, { event, placement, points, score }: CountedStep): SheetLine {
  const { seat, action } = event;
  const rack = event.rack && event.rack.length <= MAX_TILES && { rack: event.rack };
  if (placement) return { ...playLine(setup, seat, placement, points === score ? null : points), ...rack };

  switch (action.type) {
    case 'pass':
      return action.standsFor === 'resignation' ? { type: 'resigned', seat } : { ...passLine(seat, action), ...rack };
    case 'exchange':
      return { type: 'exchanged', seat, count: action.count, ...rack, ...(action.tiles && { returned: action.tiles }) };
    case 'score-only':
      return { type: 'scored', seat, points, verdict: null };
    default:
      return { type: 'adjusted', seat, points };
  }
}

function passLine(seat: number, { standsFor }: GcgAction & { readonly type: 'pass' }): SheetLine {
  if (standsFor === 'exchange') return { type: 'exchanged', seat, count: 0 };
  return { type: 'passed', seat, timedOut: standsFor === 'time-out' };
}
