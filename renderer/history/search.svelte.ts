import type { Kind } from '../../shared/games.ts';
import type { GamesCursor, GamesQuestion } from '../../shared/protocol/history.ts';

interface Filter {
  readonly person?: number | undefined;
  readonly kind?: Kind | undefined;
  /** Days as a date field gives them, `2026-03-14`. Both are included. */
  readonly from?: string;
  readonly to?: string;
}

/** Which games are listed. It outlives the list, so that coming back from a game finds the same page. */
class Search {
  filter = $state.raw<Filter>({});
  /** Where each page after the first begins, as far as the one on show. */
  cursors = $state.raw<readonly GamesCursor[]>([]);

  get isFiltered(): boolean {
    return Object.values(this.filter).some(Boolean);
  }

  get question(): GamesQuestion {
    const { person, kind, from, to } = this.filter;
    const end = startOf(to, 1);
    const before = this.cursors.at(-1) ?? (end === undefined ? undefined : { playedAt: end, id: 0 });
    return { about: 'games', person, kind, since: startOf(from), before };
  }

  show(filter: Filter): void {
    this.filter = filter;
    this.cursors = [];
  }

  /** Asks for the same page again. */
  refresh(): void {
    this.filter = { ...this.filter };
  }
}

/** Midnight by this device's clock, so many days after a date. */
function startOf(day = '', daysLater = 0): number | undefined {
  const midnight = new Date(`${day}T00:00`);
  const time = midnight.setDate(midnight.getDate() + daysLater);
  return Number.isNaN(time) ? undefined : time;
}

export const search = new Search();
