import { z } from 'zod';
import { PACE_IDS } from '../bots/bananagrams/paces.ts';
import type { GameConfig } from '../core/game.ts';
import { BUNCH_SIZE } from '../words/bunch.ts';
import {
  BUNCH_SIZES,
  CHECKINGS,
  DEFAULT_OPTIONS,
  DEFAULT_SEAT_OPTIONS,
  FEWEST_TILES_DEALT,
  MOST_SEATS,
  ROTTENS,
  ROUNDS,
  SHORTEST_WORDS,
  STALEMATES,
  TIES,
  WAYS,
  type Options,
  type SeatOptions,
} from './rules.ts';
import { setup } from './setup.ts';
import type { Bananagrams } from './types.ts';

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
