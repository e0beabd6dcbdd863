// A rating is never saved. It is worked out from the person's games, so no merge or restore can count one twice.
import { succeed } from '../../../shared/base/result.ts';
import { ladderAfter, wasPlayedOut, type RatedGame } from '../../../shared/bots/practice/ladder.ts';
import { PRACTISED_GAME } from '../../../shared/bots/practice/missed-plays.ts';
import type { Ladder } from '../../../shared/protocol/practice.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import type { DrillContext } from '../state/drill-marking.ts';
import type { Outcome } from '../tables/context.ts';

/** Older games would move a rating by a point or two, and each must be read. */
const LATEST_GAMES = 100;

export function ladderOf(_: unknown, { state, store, device }: DrillContext): Outcome<Ladder> {
  const person = state.household.named(device.name);
  const games = person ? store.history.duelsWithComputers(person.id, PRACTISED_GAME, LATEST_GAMES) : [];
  const rated = games.reverse().flatMap(({ table, seat, level, rank, theirRank }): RatedGame[] => {
    const result = rank === theirRank ? 0.5 : rank < theirRank ? 1 : 0;
    return counts(table, seat, store) ? [{ level, result }] : [];
  });
  return succeed(ladderAfter(rated));
}

function counts(table: TableId, seat: number, store: DrillContext['store']): boolean {
  try {
    const game = store.table(table);
    if (!game || game.record.seats.some(({ changedLevel }) => changedLevel)) return false;
    return wasPlayedOut({ events: game.events.map(({ event }) => event) }, seat);
  } catch {
    // One damaged game must not hide the ladder.
    return false;
  }
}
