import { itemAt } from '../base/lists.ts';
import type { Seat } from '../core/game.ts';
import { asAssisted, assistedCategory, topEntries, type GameStats, type RecordEntry } from '../core/stats.ts';
import { categoryName, categoryOf, WORD_CATEGORY } from './categories.ts';
import type { Way } from './constants.ts';
import type { Word } from './model.ts';
import { isRace, type Setup } from './setup.ts';
import { PLAYER } from './solitaire.ts';
import type { State } from './state.ts';

export function stats(state: State): GameStats {
  const { rules } = state.setup;
  const allHadHelp =
    state.acceptedWords.length > 0 || (rules.way === 'solitaire' && categoryOf(rules, 'time').assisted);
  const isAssisted = (seat: Seat): boolean => allHadHelp || itemAt(state.hintsTaken, seat) > 0;
  const words = longestBySeat(state).flatMap((longest, seat) =>
    topEntries(longest.map(({ text, tiles }) => wordEntry(seat, text, tiles.length))),
  );
  const isEarned = ({ word = '' }: RecordEntry): boolean => !state.selfAcceptedWords.includes(word);
  return {
    way: rules.way,
    company: companyIn([rules.way]),
    source: null,
    time: quickest(state.rounds.filter(({ finished }) => finished)),
    resigned: isRace(rules.way) ? state.departures.flatMap(({ seat, why }) => (why === 'left' ? seat : [])) : [],
    bySeat: state.setup.seats.map((_, seat) => ({ assisted: isAssisted(seat), turns: 0, turnPoints: 0, bonuses: 0 })),
    records: [...solitaireRecords(state), ...words.filter(isEarned)].map((entry) =>
      isAssisted(entry.seat) ? asAssisted(entry) : entry,
    ),
  };
}

/** A word that is voted in can make any game an assisted one. */
export function recordCategories({ rules }: Setup): string[] {
  const categories = rules.way === 'solitaire' ? [categoryOf(rules, 'time'), categoryOf(rules, 'words')] : [];
  const names = [...categories.map(categoryName), WORD_CATEGORY];
  return [...new Set(names.flatMap((name) => [name, assistedCategory(name)]))];
}

/** The words of a shared grid are nobody's own. */
function longestBySeat({ setup, rounds, result }: State): (readonly Word[])[] {
  if (setup.rules.way === 'solitaire') return [rounds.flatMap(({ longest }) => longest)];
  return isRace(setup.rules.way) && result ? result.tallies.map(({ longest }) => longest) : [];
}

export function companyIn(ways: readonly Way[]): GameStats['company'] {
  if (ways.some(isRace)) return 'rivals';
  return ways.includes('cooperative') ? 'together' : 'alone';
}

export function quickest(rounds: readonly { readonly elapsed: number }[]): number | null {
  return rounds.length > 0 ? Math.min(...rounds.map(({ elapsed }) => elapsed)) : null;
}

export function wordEntry(seat: Seat, word: string, length: number): RecordEntry {
  return { seat, contest: WORD_CATEGORY, best: 'highest', word, value: length };
}

export function solitaireRecords({ setup, rounds }: State): RecordEntry[] {
  return rounds
    .filter(({ finished }) => finished)
    .flatMap(({ elapsed, wordCount }): RecordEntry[] => [
      { seat: PLAYER, contest: categoryName(categoryOf(setup.rules, 'time')), value: elapsed, best: 'lowest' },
      { seat: PLAYER, contest: categoryName(categoryOf(setup.rules, 'words')), value: wordCount, best: 'lowest' },
    ]);
}
