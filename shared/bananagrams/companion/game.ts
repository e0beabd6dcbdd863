import { succeed } from '../../base/result.ts';
import type { Game, GameConfig } from '../../core/game.ts';
import { MOST_SEATS } from '../constants.ts';
import { handicap } from '../game.ts';
import { apply } from './apply.ts';
import { recordCategories, stats } from './chronicle.ts';
import { options, parseCommand } from './commands.ts';
import { decide, due } from './decide.ts';
import { DEFAULT_OPTIONS, NO_HANDICAP, planOf } from './plan.ts';
import { initial, stillIn, winsOf } from './state.ts';
import type { Companion } from './types.ts';
import { view } from './view.ts';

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
