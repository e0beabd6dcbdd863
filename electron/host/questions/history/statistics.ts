import { sum } from '../../../../shared/base/lists.ts';
import { parseCategory } from '../../../../shared/core/stats.ts';
import {
  HISTORY_SIZES,
  type Player,
  type PlayerSummary,
  type Records,
  type Statistics,
} from '../../../../shared/protocol/history.ts';
import { householdOf } from '../../state/people.ts';
import type { HistoryReader, SavedRecordEntry } from '../../store/history.ts';
import type { Person } from '../../store/records.ts';
import { playerWith } from './games.ts';

/** The measures that a game or a round has one of, and that are worth a chart. */
const CHARTED = ['score', 'time'];

export function playersIn(history: HistoryReader, people: readonly Person[]): PlayerSummary[] {
  return householdOf(people).map(({ id, name, colour }) => {
    const totals = history.totals(id);
    const contested = totals.filter(({ company }) => company === 'rivals');
    return {
      ...{ person: id, name, colour },
      games: sum(totals.map(({ games }) => games)),
      contested: sum(contested.map(({ games }) => games)),
      wins: sum(contested.map(({ wins }) => wins)),
    };
  });
}

export function statisticsOf(player: Player, history: HistoryReader, people: readonly Person[]): Statistics {
  const { person } = player;
  const records = recordsOf(history, people, (contest) => history.best(person, contest, HISTORY_SIZES.records));
  return {
    player,
    totals: history.totals(person),
    rivals: history.headToHeads(person, HISTORY_SIZES.rivals).flatMap(({ rival: id, ...tally }) => {
      const rival = typeof id === 'string' ? { level: id } : playerWith(people, id);
      return rival ? { rival, ...tally } : [];
    }),
    records,
    trends: records
      .filter(({ contest, entries }) => entries.length > 1 && CHARTED.includes(parseCategory(contest).measure))
      .map(({ contest }) => ({
        contest,
        entries: history
          .recent(person, contest, HISTORY_SIZES.trend)
          .map(({ table, playedAt, value }) => ({ table, playedAt, value }))
          .reverse(),
      })),
  };
}

export function hallOfFame(history: HistoryReader, people: readonly Person[]): Records[] {
  return recordsOf(history, people, (contest) => history.bestInHouse(contest, HISTORY_SIZES.records));
}

function recordsOf(
  history: HistoryReader,
  people: readonly Person[],
  best: (contest: string) => SavedRecordEntry[],
): Records[] {
  return history
    .contests()
    .map((contest) => ({
      contest,
      entries: best(contest).flatMap(({ table, playedAt, value, word, person }) => {
        const player = playerWith(people, person);
        return player ? { table, playedAt, value, word, player } : [];
      }),
    }))
    .filter(({ entries }) => entries.length > 0);
}
