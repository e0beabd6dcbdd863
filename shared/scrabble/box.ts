import { z } from 'zod';
import { succeed } from '../base/result.ts';
import { LEVEL_IDS } from '../bots/scrabble/levels.ts';
import type { GameConfig } from '../core/game.ts';
import { TILE_SETS } from '../words/tile-sets.ts';
import type { WordListName } from '../words/word-list-name.ts';
import { STANDARD_LAYOUT } from './board.ts';
import { MOST_SEATS, PRESETS, seatRules, type Options, type SeatOptions, type Setup } from './rules.ts';
import type { Scrabble } from './types.ts';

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

export function setupOf(chosen: Options, seats: readonly SeatOptions[], words: WordListName): Setup {
  return {
    layout: STANDARD_LAYOUT,
    tileSet: TILE_SETS[words.language],
    words,
    rules: chosen.rules,
    seats: seats.map((own) => seatRules(chosen, own, seats.length)),
    // The chosen starter may have left the table since.
    starter: chosen.starter !== null && chosen.starter < seats.length ? chosen.starter : null,
  };
}
