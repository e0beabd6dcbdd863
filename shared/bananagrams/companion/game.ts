import { succeed } from '../../base/result.ts';
import type { Game, GameConfig } from '../../core/game.ts';
import { MOST_SEATS } from '../constants.ts';
import { handicap } from '../game.ts';
import { decide, due } from './decide.ts';
import {
  options,
  parseCommand,
  ROUNDS_SHOWN,
  type Command,
  type Handicap,
  type Options,
  type View,
} from './schemas.ts';
import { DEFAULT_OPTIONS, NO_HANDICAP, planOf, type Setup } from './setup.ts';
import { apply, initial, stillIn, winsOf, type Event, type Refusal, type State } from './state.ts';
import { recordCategories, stats } from './stats.ts';

/** An evening of Bananagrams with real tiles. */
export interface Companion {
  readonly options: Options;
  readonly seatOptions: Handicap;
  readonly setup: Setup;
  readonly state: State;
  readonly command: Command;
  readonly event: Event;
  readonly view: View;
  readonly refusal: Refusal;
  readonly hint: never;
}

const config: GameConfig<Companion> = {
  mostSeats: MOST_SEATS,
  defaultOptions: DEFAULT_OPTIONS,
  defaultSeatOptions: NO_HANDICAP,
  levels: [],
  takesComputers: () => false,
  sharesDevice: () => true,
  openToAll: true,
  runsUnwatched: true,
  parseOptions: (input) => options.safeParse(input).data,
  parseSeatOptions: (input) => handicap.safeParse(input).data,
  setup: (chosen, handicaps, words) => {
    const plan = planOf(chosen, handicaps);
    return plan.ok ? succeed({ words, handicaps, plan: plan.value }) : plan;
  },
};

export const companion: Game<Companion> = {
  config,
  start: { type: 'start' },
  initial,
  parseCommand,
  decide,
  apply,
  view,
  due,
  stats,
  recordCategories,
  summary: (state) => ({
    stillIn: stillIn(state),
    toAct: [],
    scores: state.setup.handicaps.length > 1 ? winsOf(state) : null,
    timed: due(state) !== undefined,
    hintsAsked: [],
    standings: state.standings,
  }),
};

export function view(state: State): View {
  const { step, plan, stage, out, rounds, earlier, standings } = state;
  const canUndo = earlier.length > 0;
  return { step, plan, stage, out, rounds: rounds.slice(-ROUNDS_SHOWN), wins: winsOf(state), canUndo, standings };
}
