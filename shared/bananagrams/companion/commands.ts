import { z } from 'zod';
import { BUNCH_SIZE } from '../../words/bunch.ts';
import { MAX_JUDGED_LENGTH } from '../../words/verdict.ts';
import { BUNCH_SIZES, MOST_SEATS, ROTTENS, STALEMATES, WAYS } from '../constants.ts';
import type { Options } from './plan.ts';

const seat = z.int().min(0).lt(MOST_SEATS);
const seats = z.array(seat).max(MOST_SEATS).readonly();
const line = z.string().max(MAX_JUDGED_LENGTH);

export const options: z.ZodType<Options> = z.object({
  way: z.enum(WAYS),
  rotten: z.enum(ROTTENS),
  stalemate: z.enum(STALEMATES),
  bunchSize: z.literal(BUNCH_SIZES),
  soloist: seat,
});

const move = z.discriminatedUnion('type', [
  // Between rounds.
  z.object({ type: z.literal('plan'), options }),
  z.object({ type: z.literal('count-down') }),
  z.object({ type: z.literal('count-words'), count: z.int().min(1).max(BUNCH_SIZE) }),
  // In play.
  z.object({ type: z.literal(['bananas', 'stop', 'take-win']) }),
  // After a call. The table has the last word on each grid, whatever the judge said.
  z.object({ type: z.literal('name-callers'), seats }),
  z.object({ type: z.literal('judge'), line }),
  z.object({ type: z.literal(['pass', 'rotten']) }),
  // In a tie or a stalemate: one line of longest words for each contender, or the table's own choice.
  z.object({ type: z.literal('compare'), lines: z.array(line).max(MOST_SEATS).readonly() }),
  z.object({ type: z.literal('award'), seats }),
  // At any time.
  z.object({ type: z.literal(['undo', 'finish']) }),
]);

const command = z.union([
  z.intersection(move, z.object({ step: z.int() })),
  // From the host.
  z.object({ type: z.literal(['start', 'time-up']) }),
]);

export type Move = Readonly<z.infer<typeof move>>;
export type Command = Readonly<z.infer<typeof command>>;

export function parseCommand(input: unknown): Command | undefined {
  return command.safeParse(input).data;
}
