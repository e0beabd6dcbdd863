import { z } from 'zod';
import { HINT_STEPS } from '../core/hints.ts';
import { RACK_SIZE } from './board.ts';

export const face = z.string().min(1).max(2);

/** The turn that the sender was looking at. A command that arrives after that turn is refused. */
const turn = z.int().min(0);

export const placed = z.object({ row: z.int(), col: z.int(), face, blank: z.boolean() });

const command = z.discriminatedUnion('type', [
  // From a seat.
  z.object({ type: z.literal('play'), turn, tiles: z.array(placed).max(RACK_SIZE).readonly() }),
  z.object({ type: z.literal('exchange'), turn, tiles: z.array(face).max(RACK_SIZE).readonly() }),
  z.object({ type: z.literal(['pass', 'challenge', 'accept']), turn }),
  z.object({ type: z.literal('hint'), turn, step: z.literal(HINT_STEPS) }),
  z.object({ type: z.literal('resign') }),
  // From the table, once all agree.
  z.object({ type: z.literal(['take-back', 'stop']), turn }),
  // From the host.
  z.object({ type: z.literal(['start', 'time-up']) }),
]);

export type Command = Readonly<z.infer<typeof command>>;

export function parseCommand(input: unknown): Command | undefined {
  return command.safeParse(input).data;
}
