import { z } from 'zod';
import { HINT_STEPS } from '../core/hints.ts';
import { BUNCH_SIZE } from '../words/bunch.ts';

// JSON can carry -0 in, but would not save it.
const integer = z.int().transform((number) => number + 0);

const placing = z.object({ tile: integer, to: z.object({ row: integer, col: integer }).nullable() });

const command = z.discriminatedUnion('type', [
  // From a seat.
  z.object({ type: z.literal('move'), tiles: z.array(placing).max(BUNCH_SIZE).readonly() }),
  // `peels` is how many peels the caller had seen.
  z.object({ type: z.literal('peel'), peels: integer }),
  z.object({ type: z.literal('dump'), tile: integer }),
  z.object({ type: z.literal('hint'), step: z.literal(HINT_STEPS) }),
  z.object({ type: z.literal(['bananas', 'concede', 'take-win', 'leave']) }),
  // From the seat in Solitaire.
  z.object({ type: z.literal(['give-up', 'next-round']) }),
  // From a seat in Cooperative. A hold replaces the seat's last one, so an empty one lets go.
  z.object({ type: z.literal('hold'), tiles: z.array(integer).max(BUNCH_SIZE).readonly() }),
  z.object({ type: z.literal('end-turn'), turn: integer }),
  // From the table, once all agree.
  z.object({ type: z.literal('stop') }),
  z.object({ type: z.literal(['accept-words', 'remove']), seat: integer }),
  // From the host.
  z.object({ type: z.literal(['start', 'time-up']) }),
]);

export type Command = Readonly<z.infer<typeof command>>;

export function parseCommand(input: unknown): Command | undefined {
  return command.safeParse(input).data;
}
