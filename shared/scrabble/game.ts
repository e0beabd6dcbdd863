import { z } from 'zod';
import { succeed } from '../base/result.ts';
import type { Game, GameConfig } from '../core/game.ts';
import type { ShownHint } from './advice.ts';
import { apply } from './apply.ts';
import { MOST_SEATS } from './constants.ts';
import { decide, due } from './decide.ts';
import type { Event, Refusal } from './events.ts';
import { LEVEL_IDS } from './levels.ts';
import type { Options, SeatOptions, Setup } from './model.ts';
import { parseCommand, type Command, type View } from './schemas.ts';
import { PRESETS, setupOf } from './setup.ts';
import { initial, stillIn, toAct, type State } from './state.ts';
import { recordCategories, stats } from './stats.ts';
import { view } from './view.ts';

export interface Scrabble {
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

const timer = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('off') }),
  z.object({ kind: z.literal('turn'), seconds: z.int().min(5).max(3600) }),
  z.object({ kind: z.literal('game'), minutes: z.int().min(1).max(180) }),
]);

const options: z.ZodType<Options> = z.object({
  rules: z.object({
    smallestBagForExchange: z.literal([1, 7, 8]),
    failedChallenge: z.literal(['turn', 0, 5, 10]),
    nameBadWords: z.boolean(),
    standstill: z.enum(['all-pass-twice', 'six-scoreless-turns']),
    leftovers: z.enum(['transfer', 'double']),
  }),
  everySeat: z.object({
    checkWords: z.boolean(),
    timer,
    lookUps: z.boolean().default(false),
    hints: z.boolean().default(false),
  }),
  starter: z.int().min(0).lt(MOST_SEATS).nullable(),
});

const seatOptions: z.ZodType<SeatOptions> = z.object({
  checkWords: z.boolean().nullable(),
  timer: timer.nullable(),
  lookUps: z.boolean().nullable().default(null),
  hints: z.boolean().nullable().default(null),
});

export const config: GameConfig<Scrabble> = {
  mostSeats: MOST_SEATS,
  defaultOptions: { ...PRESETS.classic, starter: null },
  defaultSeatOptions: { checkWords: null, timer: null, lookUps: null, hints: null },
  levels: LEVEL_IDS,
  takesComputers: () => true,
  sharesDevice: () => true,
  parseOptions: (input) => options.safeParse(input).data,
  parseSeatOptions: (input) => seatOptions.safeParse(input).data,
  setup: (chosen, seats, words) => succeed(setupOf(chosen, seats, words)),
};

export const scrabble: Game<Scrabble> = {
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
  barredFromDictionary: (state) => stillIn(state).filter((seat) => !state.setup.seats[seat]?.lookUps),
  summary: (state) => ({
    stillIn: stillIn(state),
    toAct: toAct(state),
    scores: state.scores,
    timed: state.setup.seats.some(({ timer }) => timer.kind !== 'off'),
    hintsAsked: state.hintsAsked,
    standings: state.result?.standings ?? null,
  }),
};
