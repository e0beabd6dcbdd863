import { holds, itemAt } from '../../base/lists.ts';
import { refuse } from '../../base/result.ts';
import { accept, type Actor, type Context, type Deadline, type Decision, type Seat } from '../../core/game.ts';
import { standingsOf, withNoWinner } from '../../core/standings.ts';
import { alphabetOf, TILE_SETS } from '../../words/tile-sets.ts';
import { splitWords, verdictOn } from '../../words/verdict.ts';
import { COUNTDOWN_MS } from '../constants.ts';
import { LONGEST_COMPARED, tieBreakLengths } from '../ending.ts';
import { isRace } from '../setup.ts';
import type { Command, Comparison, Inspection, Move, Round, Verdict } from './schemas.ts';
import { planOf } from './setup.ts';
import {
  apply,
  isFinishedSolitaire,
  lengthInTiles,
  stillIn,
  winsOf,
  type Event,
  type Refusal,
  type State,
} from './state.ts';

/** The watch runs with nobody looking, so a round that was walked away from must end by itself. */
export const LONGEST_ROUND_MS = 2 * 60 * 60_000;

/** Nobody turns over and lays four real tiles a second. */
const MIN_MS_PER_TILE = 250;

type Decided = Decision<Event, Refusal>;

const NOT_NOW = refuse({ code: 'not-in-play' });

export function due({ stage, plan }: State): Deadline<Command> | undefined {
  const command = { type: 'time-up' } as const;
  if (stage.name === 'countdown') return { at: stage.until, command };
  if (stage.name !== 'playing' || plan.way === 'cooperative') return undefined;
  return { at: stage.splitAt + LONGEST_ROUND_MS, command };
}

/** Any seat speaks for the whole table. Of two devices that answer the same step, only the first counts. */
export function decide(state: State, actor: Actor, command: Command, context: Context): Decided {
  if (state.standings) return NOT_NOW;
  if (!('step' in command)) {
    if (actor.kind !== 'host') return refuse({ code: 'not-yours-to-do' });
    return command.type === 'start' ? accept() : accept(...timeUp(state));
  }
  if (command.step !== state.step) return refuse({ code: 'turn-is-over' });
  if (command.type === 'finish') return accept(endEvening(state));
  if (command.type !== 'undo') return decideMove(state, command, context);
  return state.earlier.length > 0 ? accept({ type: 'undone' }) : refuse({ code: 'nothing-to-take-back' });
}

function timeUp(state: State): Event[] {
  const { stage } = state;
  if (stage.name === 'countdown') return [{ type: 'watch-started', splitAt: stage.until }];
  if (stage.name !== 'playing') return [];
  return [endRound(state, { ending: 'stopped', winners: [], elapsed: LONGEST_ROUND_MS })];
}

function decideMove(state: State, move: Move, context: Context): Decided {
  const { stage } = state;
  switch (stage.name) {
    case 'ready':
      return betweenRounds(state, move, context);
    case 'countdown':
      return NOT_NOW;
    case 'playing':
      return inPlay(state, move, context.now - stage.splitAt);
    case 'called':
      if (move.type !== 'name-callers' || move.seats.length === 0) return NOT_NOW;
      return among(stillIn(state), move.seats, {
        type: 'inspection-began',
        elapsed: stage.elapsed,
        callers: move.seats,
      });
    case 'inspection':
      if (move.type === 'judge') return judge(state, itemAt(stage.waiting, 0), move.line, context);
      if (move.type !== 'pass' && move.type !== 'rotten') return NOT_NOW;
      return accept(...settleGrid(state, stage, move.type === 'pass', context.now));
    case 'comparison': {
      if (move.type === 'compare') return compare(state, stage, move.lines, context);
      if (move.type !== 'award') return NOT_NOW;
      const outcome = { ending: stage.why, winners: move.seats, elapsed: stage.elapsed };
      return among(stage.contenders, move.seats, endRound(state, outcome));
    }
  }
}

function among(eligible: readonly Seat[], chosen: readonly Seat[], event: Event): Decided {
  return holds(eligible, chosen) ? accept(event) : refuse({ code: 'not-in-the-running' });
}

function betweenRounds({ setup, plan, rounds }: State, move: Move, { now }: Context): Decided {
  switch (move.type) {
    case 'plan': {
      const next = planOf(move.options, setup.handicaps);
      return next.ok ? accept({ type: 'planned', plan: next.value }) : next;
    }
    case 'count-down':
      if (plan.way === 'cooperative') return accept({ type: 'watch-started', splitAt: now });
      return accept({ type: 'countdown-began', until: now + COUNTDOWN_MS });
    case 'count-words': {
      const last = rounds.at(-1);
      const isUncounted = last && isFinishedSolitaire(last) && last.wordCount === null;
      return isUncounted ? accept({ type: 'words-counted', count: move.count }) : NOT_NOW;
    }
    default:
      return NOT_NOW;
  }
}

function inPlay(state: State, move: Move, elapsed: number): Decided {
  const players = stillIn(state);
  const race = isRace(state.plan.way);
  switch (move.type) {
    case 'bananas':
      if (race && players.length > 1) return accept({ type: 'called', elapsed });
      return accept({ type: 'inspection-began', elapsed, callers: players.slice(0, 1) });
    case 'stop':
      if (race) return accept({ type: 'comparison-began', elapsed, why: 'stalemate', contenders: players });
      return accept(endRound(state, { ending: 'stopped', winners: [], elapsed }));
    case 'take-win':
      if (!race) return refuse({ code: 'not-in-this-way' });
      if (players.length > 1) return refuse({ code: 'rivals-remain' });
      return accept(endRound(state, { ending: 'last-player', winners: players, elapsed }));
    default:
      return NOT_NOW;
  }
}

function judge(state: State, seat: Seat, line: string, context: Context): Decided {
  if (context.noWordList) return refuse({ code: 'no-word-list' });
  const verdict = verdictFor(state, seat, line, context);
  return verdict.words.length > 0 ? accept({ type: 'judged', verdict }) : refuse({ code: 'nothing-to-judge' });
}

/** The table's verdict on the grid in front of it, and then what follows if that was the last grid. */
function settleGrid(state: State, { waiting, verdict }: Inspection, good: boolean, now: number): Event[] {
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
function compare(state: State, stage: Comparison, lines: readonly string[], context: Context): Decided {
  if (lines.flatMap(splitWords).length === 0) return refuse({ code: 'nothing-to-judge' });
  const tilesIn = (word: string): number => lengthInTiles(state.setup, word);

  const entries = stage.contenders.map((seat, index) => {
    const { words, named: bad, tooShort } = verdictFor(state, seat, lines[index] ?? '', context);
    const good = words.filter((word) => !bad.includes(word)).sort((a, b) => tilesIn(b) - tilesIn(a));
    return { seat, longest: good.slice(0, LONGEST_COMPARED), bad, ...(tooShort && { tooShort }) };
  });
  const withGoodWords = entries
    .filter(({ longest }) => longest.length > 0)
    .map(({ seat, longest }) => ({ seat, score: 0, rankBy: tieBreakLengths(longest.map(tilesIn)) }));
  const winners = standingsOf(withGoodWords).flatMap(({ seat, rank }) => (rank === 1 ? seat : []));
  return accept(endRound(state, { ending: stage.why, winners, elapsed: stage.elapsed }, entries));
}

function verdictFor({ setup, plan, accepted }: State, seat: Seat, line: string, { isWord }: Context): Verdict {
  const alphabet = alphabetOf(TILE_SETS[setup.words.language]);
  const { words, named: unlisted } = verdictOn(
    splitWords(line),
    alphabet,
    (faces) => isWord(faces) || accepted.includes(faces.join('')),
  );
  const shortest = plan.hands.find((hand) => hand.seat === seat)?.shortestWord ?? 0;
  const tooShort = words.filter((word) => !unlisted.includes(word) && lengthInTiles(setup, word) < shortest);
  const named = words.filter((word) => unlisted.includes(word) || tooShort.includes(word));
  return { words, good: named.length === 0, named, ...(tooShort.length > 0 && { tooShort }) };
}

type Outcome = Pick<Round, 'ending' | 'winners' | 'elapsed'>;

function endRound({ plan, rounds }: State, outcome: Outcome, entries: Round['entries'] = []): Event {
  const { way, bunchSize, hands } = plan;
  const players = hands.map(({ seat }) => seat);
  const round = { number: rounds.length + 1, way, bunchSize, players, ...outcome, entries, wordCount: null };
  const isTooQuick = isFinishedSolitaire(round) && round.elapsed < bunchSize * MIN_MS_PER_TILE;
  return { type: 'round-ended', round: isTooQuick ? { ...round, tooQuick: true } : round };
}

/** Most rounds won. A round that is still under way counts for nobody. */
function endEvening(state: State): Event {
  const ranked = standingsOf(winsOf(state).map((score, seat) => ({ seat, score, rankBy: [score] })));
  const hasWinner = ranked.some(({ score }) => score > 0);
  return { type: 'ended', standings: hasWinner ? ranked : withNoWinner(ranked) };
}
