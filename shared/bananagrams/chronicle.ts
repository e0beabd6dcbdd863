import { assistedContest, bestFew, keptApart, type Chronicle, type Company, type Mark } from '../core/chronicle.ts';
import type { Seat } from '../core/game.ts';
import { itemAt } from '../core/lists.ts';
import { contestName, contestOf } from './contests.ts';
import type { Tally } from './events.ts';
import type { Setup, Way } from './rules.ts';
import { marksOf } from './solitaire.ts';
import type { State } from './state.ts';
import { isRace } from './ways.ts';

/** Words that were laid with real tiles enter it too. */
const LONGEST_WORD = 'bananagrams/any/word';

export function chronicle(state: State): Chronicle {
  const { rules } = state.setup;
  const allHadHelp = state.acceptedWords.length > 0 || (rules.way === 'solitaire' && contestOf(rules, 'time').assisted);
  const isAssisted = (seat: Seat): boolean => allHadHelp || itemAt(state.hintsTaken, seat) > 0;
  const words = talliesBySeat(state).flatMap((tallies, seat) =>
    longestWords(
      seat,
      tallies.flatMap(({ longest }) => longest.map(({ text, tiles }) => ({ word: text, value: tiles.length }))),
    ),
  );
  return {
    way: rules.way,
    company: companyIn([rules.way]),
    source: null,
    time: quickest(state.rounds.filter(({ finished }) => finished)),
    showings: state.setup.seats.map((_, seat) => ({ assisted: isAssisted(seat), turns: 0, turnPoints: 0, bonuses: 0 })),
    marks: [...marksOf(state), ...words].map((mark) => (isAssisted(mark.seat) ? keptApart(mark) : mark)),
  };
}

/** A word that is voted in can make any game an assisted one. */
export function contestsShown({ rules }: Setup): string[] {
  const contests = rules.way === 'solitaire' ? [contestOf(rules, 'time'), contestOf(rules, 'words')] : [];
  return [...new Set(contests.map(contestName).flatMap((contest) => [contest, assistedContest(contest)]))];
}

/** The words of a shared grid are nobody's own. */
function talliesBySeat({ setup, rounds, result }: State): (readonly Tally[])[] {
  if (setup.rules.way === 'solitaire') return [rounds];
  return isRace(setup.rules.way) && result ? result.tallies.map((tally) => [tally]) : [];
}

export function companyIn(ways: readonly Way[]): Company {
  if (ways.some(isRace)) return 'rivals';
  return ways.includes('cooperative') ? 'together' : 'alone';
}

export function quickest(rounds: readonly { readonly elapsed: number }[]): number | null {
  return rounds.length > 0 ? Math.min(...rounds.map(({ elapsed }) => elapsed)) : null;
}

export function longestWords(seat: Seat, words: readonly Required<Pick<Mark, 'word' | 'value'>>[]): Mark[] {
  return bestFew(words.map((word) => ({ seat, contest: LONGEST_WORD, best: 'highest', ...word })));
}
