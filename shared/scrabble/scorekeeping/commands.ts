import { z } from 'zod';
import { MOST_SEATS } from '../constants.ts';
import { face, placed } from '../schemas.ts';
import { MOST_POINTS, MOST_TILES } from './limits.ts';

const seat = z.int().min(0).lt(MOST_SEATS);
const points = z.int().min(0).max(MOST_POINTS);

/** A place on the score sheet, counted from 0. */
const line = z.int().min(0);

/** The view's `turn` as the sender saw it. A correction to a sheet that has changed since is refused. */
const turn = z.int().min(0);

/** Goes ahead in spite of the warnings. */
const anyway = z.boolean().optional();

const entry = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('score'), points }),
  z.object({
    kind: z.literal('play'),
    tiles: z.array(placed).max(MOST_TILES).readonly(),
    announced: points.optional(),
  }),
  z.object({ kind: z.literal('pass') }),
  z.object({ kind: z.literal('exchange'), count: z.int().min(1).max(MOST_TILES).optional() }),
  z.object({ kind: z.literal('adjustment'), points: z.int().min(-MOST_POINTS).max(MOST_POINTS) }),
]);

const command = z.discriminatedUnion('type', [
  // `line` is the length of the sheet when the entry was begun. Without a seat, it is whoever's turn that line is.
  z.object({ type: z.literal('enter'), line, seat: seat.optional(), entry, anyway }),
  z.object({ type: z.literal(['edit', 'insert']), turn, line, seat: seat.optional(), entry, anyway }),
  z.object({ type: z.literal('remove'), turn, line, anyway }),
  z.object({
    type: z.literal('challenge'),
    turn,
    line,
    by: seat,
    words: z.array(z.string().min(1).max(40)).max(MOST_TILES).readonly().optional(),
  }),
  // The table's own verdict. `null` strikes the challenge out.
  z.object({ type: z.literal('overrule'), turn, line, by: seat, good: z.boolean().nullable() }),
  z.object({
    type: z.literal('end'),
    turn,
    out: seat.nullable(),
    racks: z.array(z.array(face).max(MOST_TILES).readonly()).max(MOST_SEATS).readonly(),
    anyway,
  }),
  z.object({ type: z.literal('reopen') }),
  z.object({ type: z.literal(['start-clock', 'stop-clock']) }),
  // `pass-clock` names the seat whose turn is over. `give-clock` names the seat whose turn it really is.
  z.object({ type: z.literal(['pass-clock', 'give-clock']), seat }),
  // Milliseconds left on the seat's game clock or turn. Negative is overtime.
  z.object({ type: z.literal('set-clock'), seat, left: z.int().min(-86_400_000).max(86_400_000) }),
  // From the host.
  z.object({ type: z.literal('start') }),
]);

/** One turn, as it is told to the scorekeeper. */
export type Entry = Readonly<z.infer<typeof entry>>;

export type Command = Readonly<z.infer<typeof command>>;
export type CommandOf<Type extends Command['type']> = Command & { readonly type: Type };

export function parseCommand(input: unknown): Command | undefined {
  return command.safeParse(input).data;
}
