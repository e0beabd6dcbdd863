import { holds } from '../../base/lists.ts';
import { refuse } from '../../base/result.ts';
import { accept, type Actor, type Context, type Deadline, type Decision, type Seat } from '../../core/game.ts';
import { COUNTDOWN_MS } from '../constants.ts';
import { isRace } from '../setup.ts';
import type { Command, Move } from './commands.ts';
import { endEvening, endRound } from './ending.ts';
import type { Event } from './events.ts';
import { compare, judge, settleGrid } from './inspection.ts';
import { planOf } from './plan.ts';
import { isFinishedSolitaire, stillIn, type State } from './state.ts';
import type { Refusal } from './types.ts';

/** The watch runs with nobody looking, so a round that was walked away from must end by itself. */
export const LONGEST_ROUND_MS = 2 * 60 * 60_000;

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
      if (move.type === 'judge') return judge(state, move.line, context);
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
