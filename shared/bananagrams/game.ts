import { z } from 'zod';
import type { Game, GameConfig, GhostRace } from '../core/game.ts';
import { BUNCH_SIZE } from '../words/tile-sets.ts';
import type { ShownHint } from './advice.ts';
import { apply } from './apply.ts';
import { categoryName, categoryOf } from './categories.ts';
import {
  BUNCH_SIZES,
  CHECKINGS,
  FEWEST_TILES_DEALT,
  MOST_SEATS,
  ROTTENS,
  ROUNDS,
  SHORTEST_WORDS,
  STALEMATES,
  TIES,
  WAYS,
} from './constants.ts';
import { decide, due, rejudge } from './decide.ts';
import type { Event, Refusal } from './events.ts';
import type { Options, SeatOptions } from './model.ts';
import { PACE_IDS } from './paces.ts';
import { ghostOf } from './replay.ts';
import { parseCommand, type Command, type View } from './schemas.ts';
import { DEFAULT_OPTIONS, DEFAULT_SEAT_OPTIONS, setup, type Setup } from './setup.ts';
import { initial, stillIn, toAct, type State } from './state.ts';
import { recordCategories, stats } from './stats.ts';
import { isOnlyProgress, view } from './view.ts';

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
}

const options: z.ZodType<Options> = z.object({
  way: z.enum(WAYS),
  checking: z.enum(CHECKINGS),
  tie: z.enum(TIES),
  rotten: z.enum(ROTTENS),
  stalemate: z.enum(STALEMATES),
  bunchSize: z.literal(BUNCH_SIZES),
  rounds: z.literal(ROUNDS),
  inTurns: z.boolean(),
  hints: z.boolean().default(false),
  peelForMe: z.boolean().nullable(),
  // A code that is half typed must not lose the other options, so it is judged at the start.
  dealCode: z.string().max(40).nullable(),
});

export const handicap = z.object({
  tiles: z.int().min(FEWEST_TILES_DEALT).max(BUNCH_SIZE).nullable(),
  shortestWord: z.literal(SHORTEST_WORDS).nullable(),
});

const seatOptions: z.ZodType<SeatOptions> = handicap.extend({
  peelForMe: z.boolean().nullable(),
  hints: z.boolean().nullable().default(null),
});

export const config: GameConfig<Bananagrams> = {
  mostSeats: MOST_SEATS,
  defaultOptions: DEFAULT_OPTIONS,
  defaultSeatOptions: DEFAULT_SEAT_OPTIONS,
  levels: PACE_IDS,
  takesComputers: ({ way }) => way !== 'solitaire',
  sharesDevice: ({ way }) => way === 'cooperative',
  parseOptions: (input) => options.safeParse(input).data,
  parseSeatOptions: (input) => seatOptions.safeParse(input).data,
  setup,
};

export const ghostRace: GhostRace<Bananagrams> = {
  category: ({ rules }) => (rules.way === 'solitaire' ? categoryName(categoryOf(rules, 'time')) : undefined),
  ghost: ghostOf,
};

export const bananagrams: Game<Bananagrams> = {
  config,
  start: { type: 'start' },
  initial,
  parseCommand,
  decide,
  apply,
  view,
  due,
  ghostRace,
  stats,
  recordCategories,
  isOnlyProgress,
  rejudge,
  barredFromDictionary: (state) =>
    state.setup.rules.checking === 'live' || state.phase === 'review' || state.phase === 'between-rounds'
      ? []
      : stillIn(state),
  summary: (state) => ({
    stillIn: stillIn(state),
    toAct: toAct(state),
    scores: null,
    timed: state.setup.rules.way !== 'cooperative',
    hintsAsked: state.hintsAsked,
    standings: state.result?.standings ?? null,
  }),
};
