import type { Box, Game } from '../../core/game.ts';
import { succeed } from '../../core/result.ts';
import { handicap } from '../box.ts';
import { MOST_SEATS } from '../rules.ts';
import { apply } from './apply.ts';
import { chronicle, contestsShown } from './chronicle.ts';
import { options, parseCommand } from './commands.ts';
import { decide, due } from './decide.ts';
import { DEFAULT_OPTIONS, NO_HANDICAP, planOf } from './plan.ts';
import { initial, stillIn, winsOf } from './state.ts';
import type { Companion } from './types.ts';
import { view } from './view.ts';

const box: Box<Companion> = {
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
  box,
  start: { type: 'start' },
  initial,
  parse: parseCommand,
  decide,
  apply,
  view,
  due,
  chronicle,
  contestsShown,
  summary: (state) => ({
    stillIn: stillIn(state),
    toAct: [],
    scores: state.setup.handicaps.length > 1 ? winsOf(state) : null,
    timed: due(state) !== undefined,
    hintsAsked: [],
    standings: state.standings,
  }),
};
