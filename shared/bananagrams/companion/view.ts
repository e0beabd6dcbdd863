import type { Seat, Standing } from '../../core/game.ts';
import type { Plan } from './plan.ts';
import { winsOf, type Round, type Stage, type State } from './state.ts';

export const ROUNDS_SHOWN = 100;

/** Nothing is hidden at a real table, so everyone has the same view. */
export interface View {
  readonly step: number;
  readonly plan: Plan;
  readonly stage: Stage;
  readonly out: readonly Seat[];
  /** The latest, oldest first. */
  readonly rounds: readonly Round[];
  readonly wins: readonly number[];
  readonly canUndo: boolean;
  readonly standings: readonly Standing[] | null;
}

export function view(state: State): View {
  const { step, plan, stage, out, rounds, earlier, standings } = state;
  const canUndo = earlier.length > 0;
  return { step, plan, stage, out, rounds: rounds.slice(-ROUNDS_SHOWN), wins: winsOf(state), canUndo, standings };
}
