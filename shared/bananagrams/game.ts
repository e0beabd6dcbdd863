import { parserOf } from '../base/schemas.ts';
import type { Game, GameConfig } from '../core/game.ts';
import type { ShownHint } from './advice.ts';
import { apply } from './apply.ts';
import { categoryName, categoryOf } from './categories.ts';
import { MAX_SEATS } from './constants.ts';
import { decide, due, rejudge } from './decide.ts';
import { rescuedBy } from './ending.ts';
import type { Event, Refusal } from './events.ts';
import type { Options, SeatOptions } from './model.ts';
import { PACE_IDS } from './paces.ts';
import { ghostOf, replay } from './replay.ts';
import { bananagramsSchemas, type Command, type Replay, type View } from './schemas.ts';
import { DEFAULT_OPTIONS, DEFAULT_SEAT_OPTIONS, setup, type Setup } from './setup.ts';
import { initial, stageOf, stillIn, toAct, type State } from './state.ts';
import { recordCategories, stats } from './stats.ts';
import { isOnlyProgress, silhouettes, view } from './view.ts';

export interface Bananagrams {
  readonly options: Options;
  readonly seatOptions: SeatOptions;
  readonly setup: Setup;
  readonly state: State;
  readonly command: Command;
  readonly event: Event;
  readonly view: View;
  readonly refusal: Refusal;
  readonly hint: ShownHint;
  readonly replay: Replay;
}

const config: GameConfig<Bananagrams> = {
  mostSeats: MAX_SEATS,
  defaultOptions: DEFAULT_OPTIONS,
  defaultSeatOptions: DEFAULT_SEAT_OPTIONS,
  optionsToKeep: (options, seatCount) => ({
    ...options,
    way: options.way === 'solitaire' && seatCount > 1 ? DEFAULT_OPTIONS.way : options.way,
    dealCode: null,
  }),
  levels: PACE_IDS,
  takesComputers: ({ way }) => way !== 'solitaire',
  sharesDevice: ({ way }) => way === 'cooperative',
  parseOptions: parserOf(bananagramsSchemas.options),
  parseSeatOptions: parserOf(bananagramsSchemas.seatOptions),
  setup,
};

export const bananagrams: Game<Bananagrams> = {
  config,
  start: { type: 'start' },
  initial,
  parseCommand: parserOf(bananagramsSchemas.command),
  decide,
  apply,
  view,
  due,
  ghostRace: {
    category: ({ rules }) => (rules.way === 'solitaire' ? categoryName(categoryOf(rules, 'time')) : undefined),
    ghost: ghostOf,
  },
  stats,
  tracks: { turns: false, bonuses: false },
  replay,
  recordCategories,
  isOnlyProgress,
  silhouettes,
  rejudge,
  rescuedBy,
  judgesFreely: ({ setup }) => setup.rules.checking !== 'at-the-end',
  leave: () => ({ type: 'leave' }),
  barredFromDictionary: (state) =>
    state.setup.rules.checking === 'live' || state.phase === 'review' || state.phase === 'between-rounds'
      ? []
      : stillIn(state),
  summary: (state) => ({
    stillIn: stillIn(state),
    toAct: toAct(state),
    ...(!state.result && { stage: stageOf(state) }),
    scores: null,
    timed: state.setup.rules.way !== 'cooperative',
    hintsAsked: state.hintsAsked,
    standings: state.result?.standings ?? null,
  }),
};
