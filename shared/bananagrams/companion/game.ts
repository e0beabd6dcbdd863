import { succeed } from '../../base/result.ts';
import { parserOf } from '../../base/schemas.ts';
import { renumbered, type Game, type GameConfig } from '../../core/game.ts';
import { MAX_SEATS } from '../constants.ts';
import { decide, due } from './decide.ts';
import {
  companionSchemas,
  ROUNDS_SHOWN,
  type Command,
  type Handicap,
  type Options,
  type Replay,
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
  readonly replay: Replay;
}

const config: GameConfig<Companion> = {
  mostSeats: MAX_SEATS,
  defaultOptions: DEFAULT_OPTIONS,
  defaultSeatOptions: NO_HANDICAP,
  optionsToKeep: (options) => ({ ...options, soloist: DEFAULT_OPTIONS.soloist }),
  optionsWithout: (options, left) => ({ ...options, soloist: renumbered(options.soloist, left) ?? 0 }),
  levels: [],
  takesComputers: () => false,
  sharesDevice: () => true,
  openToAll: true,
  runsUnwatched: true,
  scoresAreWins: true,
  parseOptions: parserOf(companionSchemas.options),
  parseSeatOptions: parserOf(companionSchemas.seatOptions),
  setup: (chosen, handicaps, words) => {
    const plan = planOf(chosen, handicaps);
    return plan.ok ? succeed({ words, handicaps, plan: plan.value }) : plan;
  },
};

export const companion: Game<Companion> = {
  config,
  start: { type: 'start' },
  initial,
  parseCommand: parserOf(companionSchemas.command),
  decide,
  apply,
  view,
  due,
  stats,
  tracks: { turns: true, bonuses: false },
  replay: (state) => ({ of: 'rounds', evening: view(state) }),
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

function view(state: State): View {
  const { step, plan, stage, out, rounds, earlier, standings } = state;
  const canUndo = earlier.length > 0;
  return { step, plan, stage, out, rounds: rounds.slice(-ROUNDS_SHOWN), wins: winsOf(state), canUndo, standings };
}
