import { itemAt } from '../../base/lists.ts';
import { refuse } from '../../base/result.ts';
import { accept, type Context, type Decision } from '../../core/game.ts';
import { standingsOf } from '../../core/standings.ts';
import { spell } from '../../words/alphabet.ts';
import { alphabetOf, TILE_SETS } from '../../words/tile-sets.ts';
import { splitWords, verdictOn, type Verdict } from '../../words/verdict.ts';
import { LONGEST_COMPARED, tieBreakLengths } from '../ending.ts';
import { apply } from './apply.ts';
import { endRound } from './ending.ts';
import type { Event } from './events.ts';
import { stillIn, type Comparison, type Inspection, type State } from './state.ts';
import type { Refusal } from './types.ts';

export function judge(state: State, line: string, context: Context): Decision<Event, Refusal> {
  if (context.noWordList) return refuse({ code: 'no-word-list' });
  const verdict = verdictFor(state, line, context);
  return verdict.words.length > 0 ? accept({ type: 'judged', verdict }) : refuse({ code: 'nothing-to-judge' });
}

/** The table's word on the grid in front of it, and then the upshot if that was the last grid. */
export function settleGrid(state: State, { waiting, verdict }: Inspection, good: boolean, now: number): Event[] {
  const seat = itemAt(waiting, 0);
  const words = verdict?.named ?? [];
  const event: Event = good
    ? { type: 'call-passed', seat, accepted: words }
    : { type: 'call-failed', seat, words, out: state.plan.rotten === 'out' };
  const after = apply(state, event);
  const { stage } = after;
  return stage.name === 'inspection' && stage.waiting.length === 0
    ? [event, afterLastGrid(after, stage, now)]
    : [event];
}

function afterLastGrid(state: State, { passed, elapsed }: Inspection, now: number): Event {
  if (passed.length > 1) return { type: 'comparison-began', elapsed, why: 'tie', contenders: passed };
  if (passed.length === 1) {
    const winners = state.plan.way === 'cooperative' ? stillIn(state) : passed;
    return endRound(state, { ending: 'bananas', winners, elapsed });
  }
  if (stillIn(state).length === 0) return endRound(state, { ending: 'nobody-left', winners: [], elapsed });
  return { type: 'watch-started', splitAt: now - elapsed };
}

/** The longest good word wins. With no good word at all, nobody does. */
export function compare(
  state: State,
  { contenders, why, elapsed }: Comparison,
  lines: readonly string[],
  context: Context,
): Decision<Event, Refusal> {
  if (lines.flatMap(splitWords).length === 0) return refuse({ code: 'nothing-to-judge' });
  const alphabet = alphabetOf(TILE_SETS[state.setup.words.language]);
  const tilesIn = (word: string): number => spell(word, alphabet)?.length ?? 0;

  const entries = contenders.map((seat, index) => {
    const { words, named: bad } = verdictFor(state, lines[index] ?? '', context);
    const good = words.filter((word) => !bad.includes(word)).sort((a, b) => tilesIn(b) - tilesIn(a));
    return { seat, longest: good.slice(0, LONGEST_COMPARED), bad };
  });
  const contest = entries
    .filter(({ longest }) => longest.length > 0)
    .map(({ seat, longest }) => ({ seat, score: 0, merit: tieBreakLengths(longest.map(tilesIn)) }));
  const winners = standingsOf(contest).flatMap(({ seat, rank }) => (rank === 1 ? seat : []));
  return accept(endRound(state, { ending: why, winners, elapsed, entries }));
}

function verdictFor({ setup, accepted }: State, line: string, { isWord }: Context): Verdict {
  const alphabet = alphabetOf(TILE_SETS[setup.words.language]);
  return verdictOn(splitWords(line), alphabet, (faces) => isWord(faces) || accepted.includes(faces.join('')));
}
