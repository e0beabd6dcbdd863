import type { TableId } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import type { CommandContext } from '../tables/context.ts';
import { runDue } from '../tables/play.ts';
import { withCurrentWords } from '../tables/seating.ts';
import { isAttended, isTicking, readClock, statusOf, type Table } from '../tables/table.ts';
import { settleVote, stopWaiting, waitsOnlyForAbsent } from '../tables/votes.ts';

/** Long enough for a reload. */
const ABSENCE_COUNTS_AFTER_MS = 5_000;

/** The most play time that a crash can give back. */
const SAVE_CLOCK_EVERY_MS = 5_000;

/** Pauses every game in which time counts. A game without a clock has nothing to pause. */
export function pauseClocks(state: HouseState, why: 'restart' | 'sleep', uptime: number): void {
  for (const table of state.tables().filter(isTicking)) state.putTable({ ...readClock(table, uptime), pause: { why } });
}

type Absence = `${'players' | 'voters'} at ${TableId}`;

/** The uptime at which each absence began. */
export type Absences = ReadonlyMap<Absence, number>;

/**
 * What happens at the tables by itself: deadlines, votes whose last voters have left, and clocks with nobody to run for.
 * It is given the absences that it returned the last time.
 */
export function runUpkeep(state: HouseState, earlier: Absences, context: CommandContext): Absences {
  const absences = new Map<Absence, number>();
  const areLongGone = (who: 'players' | 'voters', { id }: Table): boolean => {
    const since = earlier.get(`${who} at ${id}`) ?? context.uptime;
    absences.set(`${who} at ${id}`, since);
    return context.uptime - since >= ABSENCE_COUNTS_AFTER_MS;
  };

  const advance = (table: Table): Table => {
    if (!table.live) return withCurrentWords(table, context);
    if (isTicking(table) && !isAttended(table, context.presence) && areLongGone('players', table)) {
      return { ...table, pause: { why: 'nobody-here' } };
    }
    const after = runDue(table, context);
    const goAhead = waitsOnlyForAbsent(after, context) && areLongGone('voters', after);
    return settleVote(goAhead ? stopWaiting(after) : after, context);
  };

  for (const table of state.tables()) {
    if (statusOf(table) === 'ended') continue;
    try {
      const before = readClock(table, context.uptime);
      const after = advance(before);
      const clockIsStale = isTicking(table) && context.uptime - table.clockReadAt >= SAVE_CLOCK_EVERY_MS;
      if (after !== before || clockIsStale) state.putTable(after);
    } catch (error) {
      context.onError(error);
    }
  }
  return absences;
}
