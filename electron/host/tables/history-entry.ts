import { itemAt } from '../../../shared/base/lists.ts';
import type { Standing, Summary } from '../../../shared/core/game.ts';
import { asAssisted, type GameStats } from '../../../shared/core/stats.ts';
import type { HistoryEntry } from '../store/history.ts';
import { minutePlayed, type TableRecord } from '../store/records.ts';

/** What history makes of a game that has begun. The host knows of two kinds of help that the game does not. */
export function makeHistoryEntry(
  record: TableRecord,
  { records: marks, bySeat: showings, ...about }: GameStats,
  summary: Summary,
): HistoryEntry {
  const { id, kind, seats, votedWords, playedAt } = record;
  const { scores, standings } = summary;
  const standingOf = (seat: number): Standing | undefined => standings?.find((standing) => standing.seat === seat);
  const hadHelp = (seat: number): boolean => votedWords.length > 0 || itemAt(seats, seat).hadStandIn === true;

  return {
    card: {
      id,
      kind,
      ...about,
      finished: standings !== null,
      playedAt: standings ? playedAt : minutePlayed(record),
      seats: seats.map(({ person, name, colour, computer, standsInFor }, seat) => ({
        person,
        name,
        colour,
        computer: standsInFor === null ? computer : null,
        score: scores?.[seat] ?? null,
        rank: standingOf(seat)?.rank ?? null,
        assisted: hadHelp(seat) || itemAt(showings, seat).assisted,
      })),
    },
    results: showings.map((showing, seat) => ({ ...showing, score: standingOf(seat)?.score ?? 0 })),
    recordEntries: marks.map((mark) => (hadHelp(mark.seat) ? asAssisted(mark) : mark)),
  };
}
