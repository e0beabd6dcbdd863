import type { Seat, Standing } from '../../core/game.ts';
import type { Verdict } from '../../words/verdict.ts';
import type { Way } from '../constants.ts';
import type { Plan, Setup } from './plan.ts';

export const ENDINGS = ['bananas', 'tie', 'stalemate', 'last-player', 'nobody-left', 'stopped'] as const;
export type Ending = (typeof ENDINGS)[number];

/** What one player put up in a contest of longest words. */
export interface LongestWords {
  readonly seat: Seat;
  /** The words that count, longest first. */
  readonly longest: readonly string[];
  readonly bad: readonly string[];
}

export interface Round {
  /** From 1. */
  readonly number: number;
  readonly way: Way;
  readonly bunchSize: number;
  readonly players: readonly Seat[];
  readonly ending: Ending;
  readonly winners: readonly Seat[];
  readonly elapsed: number;
  readonly entries: readonly LongestWords[];
  /** The words in a finished Solitaire grid, if the player has counted them. */
  readonly wordCount: number | null;
}

/** A call that failed, with the bad words if the judge named any. */
export interface RottenCall {
  readonly seat: Seat;
  readonly words: readonly string[];
}

/** The callers' grids are looked at one by one. In Cooperative the first seat stands for the table. */
export interface Inspection {
  readonly name: 'inspection';
  readonly elapsed: number;
  readonly waiting: readonly Seat[];
  /** On the first grid that is waiting. */
  readonly verdict: Verdict | null;
  readonly passed: readonly Seat[];
  readonly rotten: readonly RottenCall[];
}

export interface Comparison {
  readonly name: 'comparison';
  readonly elapsed: number;
  readonly why: 'tie' | 'stalemate';
  readonly contenders: readonly Seat[];
}

export type Stage =
  | { readonly name: 'ready' }
  | { readonly name: 'countdown'; readonly until: number }
  /** `splitAt` moves on by the length of each inspection, so that the watch counts only play. */
  | { readonly name: 'playing'; readonly splitAt: number; readonly rotten: readonly RottenCall[] }
  /** The watch has stopped, and nobody has yet said who called. */
  | { readonly name: 'called'; readonly elapsed: number }
  | Inspection
  | Comparison;

/** All that an undo puts back. */
export interface UndoPoint {
  readonly stage: Stage;
  readonly out: readonly Seat[];
  readonly rounds: readonly Round[];
  /** Words that the table has let stand against the list. They are good for the rest of the evening. */
  readonly accepted: readonly string[];
}

export interface State extends UndoPoint {
  readonly setup: Setup;
  readonly plan: Plan;
  /** How many events there have been. A command names the step that its sender saw. */
  readonly step: number;
  /** How many rounds had ended before the table first let a word stand. */
  readonly unassistedRounds: number;
  readonly earlier: readonly UndoPoint[];
  readonly standings: readonly Standing[] | null;
}

export function initial(setup: Setup): State {
  const moment = { stage: { name: 'ready' }, out: [], rounds: [], accepted: [] } as const;
  return { ...moment, setup, plan: setup.plan, step: 0, unassistedRounds: 0, earlier: [], standings: null };
}

export function stillIn({ plan, out }: Pick<State, 'plan' | 'out'>): Seat[] {
  return plan.hands.map(({ seat }) => seat).filter((seat) => !out.includes(seat));
}

/** Whether a round is a Solitaire that was played to its end, and so may be a record. */
export function isFinishedSolitaire({ way, ending }: Round): boolean {
  return way === 'solitaire' && ending === 'bananas';
}

/** The evening's tally, by seat. Solitaire beats nobody, so it counts for nothing here. */
export function winsOf({ setup, rounds }: State): number[] {
  const contested = rounds.filter(({ way }) => way !== 'solitaire');
  return setup.handicaps.map((_, seat) => contested.filter(({ winners }) => winners.includes(seat)).length);
}
