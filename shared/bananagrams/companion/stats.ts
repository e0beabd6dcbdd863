import { asAssisted, topEntries, type GameStats, type RecordEntry } from '../../core/stats.ts';
import { BUNCH_SIZES } from '../constants.ts';
import { companyIn, quickest, wordEntry } from '../stats.ts';
import type { Round } from './schemas.ts';
import type { Setup } from './setup.ts';
import { isFinishedSolitaire, lengthInTiles, type State } from './state.ts';

/** An evening is one game, and a round is a turn. A word that the table lets stand assists every round from then on. */
export function stats({ setup, plan, rounds, unassistedRounds }: State): GameStats {
  const ways = [...new Set(rounds.length > 0 ? rounds.map(({ way }) => way) : [plan.way])];
  const recordsIn = (round: Round): RecordEntry[] => [...solitaireRecords(round), ...wordsShown(round, setup)];

  return {
    way: ways.length === 1 ? (ways[0] ?? null) : null,
    company: companyIn(ways),
    source: null,
    resigned: [],
    time: quickest(rounds.filter(isFinishedSolitaire)),
    bySeat: setup.handicaps.map((_, seat) => ({
      assisted: unassistedRounds < rounds.length,
      turns: rounds.filter(({ way, players }) => way !== 'solitaire' && players.includes(seat)).length,
      turnPoints: 0,
      bonuses: 0,
    })),
    records: [
      ...rounds.slice(0, unassistedRounds).flatMap(recordsIn),
      ...rounds.slice(unassistedRounds).flatMap(recordsIn).map(asAssisted),
    ],
  };
}

export function recordCategories(): string[] {
  return BUNCH_SIZES.flatMap((size) => [categoryName(size, 'time'), categoryName(size, 'words')]);
}

/** The app sees a real grid's words only when they are typed in to settle a round. */
function wordsShown({ entries }: Round, setup: Setup): RecordEntry[] {
  return entries.flatMap(({ seat, longest }) =>
    topEntries(longest.map((word) => wordEntry(seat, word, lengthInTiles(setup, word)))),
  );
}

/** Real tiles are slower than a screen's, so their records have categories of their own. */
function solitaireRecords(round: Round): RecordEntry[] {
  const [seat] = round.winners;
  if (seat === undefined || !isFinishedSolitaire(round)) return [];
  return Object.entries({ time: round.elapsed, words: round.wordCount }).flatMap(([measure, value]) =>
    value === null ? [] : [{ seat, contest: categoryName(round.bunchSize, measure), value, best: 'lowest' }],
  );
}

export function categoryName(bunchSize: number, measure: string): string {
  return `companion/${bunchSize}/${measure}`;
}
