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
export function pauseClocks(ledger: HouseState, why: 'restart' | 'sleep', awake: number): void {
  for (const table of ledger.tables().filter(isTicking))
    ledger.putTable({ ...readClock(table, awake), pause: { why } });
}

type Absence = `${'players' | 'voters'} at ${TableId}`;

/** The waking time at which each absence began. */
export type Absences = ReadonlyMap<Absence, number>;

/**
 * What happens at the tables by itself: deadlines, votes whose last voters have left, and clocks with nobody to run for.
 * It is given the absences that it returned the last time.
 */
export function runUpkeep(ledger: HouseState, earlier: Absences, scene: CommandContext): Absences {
  const absences = new Map<Absence, number>();
  const areLongGone = (who: 'players' | 'voters', { id }: Table): boolean => {
    const since = earlier.get(`${who} at ${id}`) ?? scene.uptime;
    absences.set(`${who} at ${id}`, since);
    return scene.uptime - since >= ABSENCE_COUNTS_AFTER_MS;
  };

  const advance = (table: Table): Table => {
    if (!table.live) return withCurrentWords(table, scene);
    if (isTicking(table) && !isAttended(table, scene.presence) && areLongGone('players', table)) {
      return { ...table, pause: { why: 'nobody-here' } };
    }
    const after = runDue(table, scene);
    const goAhead = waitsOnlyForAbsent(after, scene) && areLongGone('voters', after);
    return settleVote(goAhead ? stopWaiting(after) : after, scene);
  };

  for (const table of ledger.tables()) {
    if (statusOf(table) === 'ended') continue;
    try {
      const before = readClock(table, scene.uptime);
      const after = advance(before);
      const clockIsStale = isTicking(table) && scene.uptime - table.clockReadAt >= SAVE_CLOCK_EVERY_MS;
      if (after !== before || clockIsStale) ledger.putTable(after);
    } catch (error) {
      scene.onError(error);
    }
  }
  return absences;
}
