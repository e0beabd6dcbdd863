import { itemAt } from '../base/lists.ts';
import type { Seat } from '../core/game.ts';
import {
  asAssisted,
  assistedCategory,
  topEntries,
  type Company,
  type GameStats,
  type RecordEntry,
} from '../core/stats.ts';
import { categoryName, categoryOf } from './categories.ts';
import type { Way } from './constants.ts';
import type { GridSummary } from './model.ts';
import { isRace, type Setup } from './setup.ts';
import { PLAYER } from './solitaire.ts';
import type { State } from './state.ts';

/** Words that were laid with real tiles enter this category too. */
const LONGEST_WORD = 'bananagrams/any/word';

export function stats(state: State): GameStats {
  const { rules } = state.setup;
  const allHadHelp =
    state.acceptedWords.length > 0 || (rules.way === 'solitaire' && categoryOf(rules, 'time').assisted);
  const isAssisted = (seat: Seat): boolean => allHadHelp || itemAt(state.hintsTaken, seat) > 0;
  const words = summariesBySeat(state).flatMap((summaries, seat) =>
    longestWords(
      seat,
      summaries.flatMap(({ longest }) => longest.map(({ text, tiles }) => ({ word: text, value: tiles.length }))),
    ),
  );
  return {
    way: rules.way,
    company: companyIn([rules.way]),
    source: null,
    time: quickest(state.rounds.filter(({ finished }) => finished)),
    bySeat: state.setup.seats.map((_, seat) => ({ assisted: isAssisted(seat), turns: 0, turnPoints: 0, bonuses: 0 })),
    records: [...solitaireRecords(state), ...words].map((entry) =>
      isAssisted(entry.seat) ? asAssisted(entry) : entry,
    ),
  };
}

/** A word that is voted in can make any game an assisted one. */
export function recordCategories({ rules }: Setup): string[] {
  const categories = rules.way === 'solitaire' ? [categoryOf(rules, 'time'), categoryOf(rules, 'words')] : [];
  return [...new Set(categories.map(categoryName).flatMap((name) => [name, assistedCategory(name)]))];
}

/** The words of a shared grid are nobody's own. */
function summariesBySeat({ setup, rounds, result }: State): (readonly GridSummary[])[] {
  if (setup.rules.way === 'solitaire') return [rounds];
  return isRace(setup.rules.way) && result ? result.tallies.map((summary) => [summary]) : [];
}

export function companyIn(ways: readonly Way[]): Company {
  if (ways.some(isRace)) return 'rivals';
  return ways.includes('cooperative') ? 'together' : 'alone';
}

export function quickest(rounds: readonly { readonly elapsed: number }[]): number | null {
  return rounds.length > 0 ? Math.min(...rounds.map(({ elapsed }) => elapsed)) : null;
}

export function longestWords(
  seat: Seat,
  words: readonly Required<Pick<RecordEntry, 'word' | 'value'>>[],
): RecordEntry[] {
  return topEntries(words.map((word) => ({ seat, contest: LONGEST_WORD, best: 'highest', ...word })));
}

export function solitaireRecords({ setup, rounds }: State): RecordEntry[] {
  return rounds
    .filter(({ finished }) => finished)
    .flatMap(({ elapsed, wordCount }): RecordEntry[] => [
      { seat: PLAYER, contest: categoryName(categoryOf(setup.rules, 'time')), value: elapsed, best: 'lowest' },
      { seat: PLAYER, contest: categoryName(categoryOf(setup.rules, 'words')), value: wordCount, best: 'lowest' },
    ]);
}
